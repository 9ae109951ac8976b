import "./solving.css";
import type { JSX } from "preact";
import type { PuzzleView } from "@/api/types";
import { Disc } from "@/board/Disc";
import { sideToMove } from "@/board/geometry";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { resultOf } from "./feedback";

/** What a puzzle asks. A middle game promises no result, and says that it is not proven. */
export function Task({ puzzle: { view, score, proven } }: { puzzle: PuzzleView }): JSX.Element {
  const color = sideToMove(view.position);
  const side = sideName(color);
  return (
    <p class="puzzle-task">
      <Disc color={color} />{" "}
      <b>
        {proven ? t("puzzles-task", { side, result: resultOf(score) }) : t("puzzles-task-best", { side })}
      </b>{" "}
      {!proven && <span class="chip">{t("puzzles-not-proven")}</span>}
    </p>
  );
}
