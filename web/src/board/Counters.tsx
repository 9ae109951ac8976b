import "./layout.css";
import type { ComponentChildren, JSX } from "preact";
import type { Color, Frame } from "@/api/types";
import { t } from "@/i18n";
import { number, sideName } from "@/i18n/format";
import { Disc } from "./Disc";

interface CountersProps {
  frame: Pick<Frame, "discs" | "turn">;
  names?: Record<Color, ComponentChildren>;
  /** A second line for each side, such as a clock. By default, whose turn it is. */
  details?: Partial<Record<Color, ComponentChildren>>;
  /** A portrait, which then wears the side's disc as a badge. */
  faces?: Partial<Record<Color, ComponentChildren>>;
}

export function Counters({ frame, names, details, faces }: CountersProps): JSX.Element {
  return (
    <div class="counters">
      {(["black", "white"] as const).map((color) => (
        <div key={color} class="counter" data-side={color} data-active={frame.turn === color}>
          {faces?.[color]}
          <Disc color={color} />
          <span class="visually-hidden">{sideName(color)}</span>
          <b class="counter-count">{number(frame.discs[color])}</b>
          <span class="counter-words">
            <span class="counter-name">{isolated(names?.[color] ?? sideName(color))}</span>
            <span class="counter-detail">
              {details?.[color] ?? (frame.turn === color && t("board-to-move"))}
            </span>
          </span>
        </div>
      ))}
    </div>
  );
}

/** Markup isolates its own words. A second `bdi` around it would find none, and run left to right. */
function isolated(name: ComponentChildren): ComponentChildren {
  return typeof name === "string" ? <bdi>{name}</bdi> : name;
}
