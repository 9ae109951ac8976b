import "./moves.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Color, Square } from "@/api/types";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { number } from "@/i18n/format";

interface MoveListProps {
  moves: readonly { square: Square; color: Color }[];
  /** How many of them are on the board; the rest were taken back. */
  made: number;
  /** Shown before the first move. */
  empty: string;
}

/** The moves so far, where a wide screen has room for them. */
export function MoveList({ moves, made, empty }: MoveListProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [moves.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
    <section ref={box} class="move-list card" aria-labelledby="move-list-title" tabIndex={0}>
      <h2 id="move-list-title" class="control-label">
        {t("play-moves")}
      </h2>
      {moves.length === 0 && <p class="small muted">{empty}</p>}
      <ol dir="ltr">
        {moves.map(({ square, color }, index) => (
          <li key={square} aria-current={index + 1 === made} data-undone={index >= made}>
            <small>{number(index + 1)}</small>
            <Disc color={color} />
            {square}
          </li>
        ))}
      </ol>
    </section>
  );
}
