import "@/board/room.css";
import type { JSX } from "preact";
import type { Frame } from "@/api/types";
import { opposite } from "@/board/geometry";
import { Tally } from "@/board/Tally";
import { t } from "@/i18n";
import { Button } from "@/ui";
import { Pass } from "./GradedMoves";
import { Graph, type GraphProps } from "./Graph";

/** Under the board: which move this is, the counts of the `frame` on show, and the way along the game. */
export function Steps({ frame, ...graph }: GraphProps & { frame: Frame }): JSX.Element {
  const { at, judgements, onPick } = graph;
  const total = judgements.length;
  return (
    <div class="needs-room">
      <p class="review-counts">
        <b>{t("games-move", { move: at, total })}</b>
        {frame.last?.passed && <Pass color={opposite(frame.last.color)} />}
        <Tally discs={frame.discs} turn={frame.turn} />
      </p>
      <div class="review-steps" dir="ltr">
        <Button
          icon="previous"
          repeats
          label={t("review-previous")}
          disabled={at === 0}
          onClick={() => onPick(at - 1)}
        />
        <Graph {...graph} />
        <Button
          icon="next"
          repeats
          label={t("review-next")}
          disabled={at === total}
          onClick={() => onPick(at + 1)}
        />
      </div>
    </div>
  );
}
