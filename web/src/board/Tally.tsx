import "./tally.css";
import type { JSX } from "preact";
import type { Color } from "@/api/types";
import { number, sideName } from "@/i18n/format";
import { Disc } from "./Disc";

/** Both counts in one line, each beside its own disc. `turn` gets a frame. */
export function Tally({ discs, turn }: { discs: Record<Color, number>; turn?: Color | null }): JSX.Element {
  return (
    <span class="tally">
      {(["black", "white"] as const).map((color) => (
        <span key={color} data-side={color} data-active={color === turn}>
          <Disc color={color} />
          <span class="visually-hidden">{sideName(color)}</span>
          <b>{number(discs[color])}</b>
        </span>
      ))}
    </span>
  );
}
