import "@/scoresheet/moves.css";
import { Fragment, type JSX } from "preact";
import type { Color, Frame, Judgement } from "@/api/types";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { gradeName, isFault, lossText } from "@/coaching/wording";
import { t } from "@/i18n";
import { number, sideName, signed } from "@/i18n/format";

interface GradedMovesProps {
  frames: readonly Frame[];
  judgements: readonly (Judgement | undefined)[];
  dealt: number;
  at: number;
  onPick: (number: number) => void;
}

export function GradedMoves({ frames, judgements, dealt, at, onPick }: GradedMovesProps): JSX.Element {
  const moves = frames.flatMap((frame) => frame.last ?? []);
  return (
    <section class="graded-moves card" aria-labelledby="graded-moves-title">
      <h2 id="graded-moves-title" class="control-label">
        {t("review-moves")}
        {dealt > 0 && <span class="dealt-key">{t("play-moves.dealt")}</span>}
      </h2>
      <ol dir="ltr">
        {moves.map(({ square, color, passed }, index) => {
          const judgement = judgements[index];
          const fault = judgement && isFault(judgement.grade) ? judgement : undefined;
          const facts = [t("review-move", { move: index + 1 }), `${sideName(color)} ${square}`];
          if (judgement) facts.push(gradeName(judgement));
          if (fault) facts.push(lossText(fault));
          return (
            <Fragment key={square}>
              <li data-dealt={index < dealt}>
                <button
                  type="button"
                  data-grade={fault?.grade}
                  aria-current={index + 1 === at}
                  aria-label={facts.join(t("board-comma"))}
                  onClick={() => onPick(index + 1)}
                >
                  <small>{number(index + 1)}</small>
                  <Disc color={color} />
                  {square}
                  {fault && <b>{fault.overturns ? "??" : signed(-Math.floor(fault.loss))}</b>}
                </button>
              </li>
              {passed && (
                <li class="graded-pass">
                  <Pass color={opposite(color)} />
                </li>
              )}
            </Fragment>
          );
        })}
      </ol>
    </section>
  );
}

export function Pass({ color }: { color: Color }): JSX.Element {
  return (
    <span class="review-pass">
      <Disc color={color} />
      <span class="visually-hidden">{sideName(color)} </span>
      {t("review-pass")}
    </span>
  );
}
