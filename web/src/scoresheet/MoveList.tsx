import "./moves.css";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Color, Square } from "@/api/types";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { number, sideName } from "@/i18n/format";

interface MoveListProps {
  /** `passed` says that the opponent had to pass after the move. */
  moves: readonly { square: Square; color: Color; passed: boolean }[];
  /** How many of them are on the board. Without `onPick`, the rest were taken back. */
  made: number;
  /** How many of the first were dealt. */
  dealt?: number;
  /** Shown before the first move. */
  empty?: string;
  /** Makes each move a button, and gets its number. */
  onPick?: (made: number) => void;
}

/** The moves so far, where a wide screen has room for them. */
export function MoveList({ moves, made, dealt = 0, empty, onPick }: MoveListProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [moves.length]);
  const entry = ({ square, color, passed }: MoveListProps["moves"][number], index: number): JSX.Element => {
    const [isCurrent, isUndone] = [index + 1 === made, !onPick && index >= made];
    const words = (
      <>
        <small>{number(index + 1)}</small>
        <Disc color={color} />
        <span class="visually-hidden"> {sideName(color)} </span>
        {square}
        {index < dealt && <span class="visually-hidden"> {t("play-moves.dealt")}</span>}
        {isUndone && <span class="visually-hidden"> {t("play-moves.undone")}</span>}
      </>
    );
    return (
      <Fragment key={square}>
        <li aria-current={isCurrent} data-undone={isUndone} data-dealt={index < dealt}>
          {onPick ? (
            <button type="button" tabIndex={-1} onClick={() => onPick(index + 1)}>
              {words}
            </button>
          ) : (
            <span>{words}</span>
          )}
        </li>
        {passed && (
          <li class="move-pass" data-undone={isUndone}>
            <span>
              <small />
              <Disc color={opposite(color)} />
              <span class="visually-hidden">{sideName(opposite(color))} </span>
              {t("play-moves.pass")}
            </span>
          </li>
        )}
      </Fragment>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
    <section ref={box} class="move-list card" aria-labelledby="move-list-title" tabIndex={0}>
      <h2 id="move-list-title" class="control-label">
        {t("play-moves")}
        {dealt > 0 && <span class="dealt-key">{t("play-moves.dealt")}</span>}
      </h2>
      {moves.length === 0 && <p class="small muted">{empty}</p>}
      <ol dir="ltr">{moves.map(entry)}</ol>
    </section>
  );
}
