import type { JSX } from "preact";
import type { Frame, Outcome, ScoredMove } from "@/api/types";
import { opposite } from "@/board/geometry";
import type { Scoring } from "@/coaching/useScores";
import { placements, yesNo } from "@/coaching/wording";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Button, ErrorNote } from "@/ui";

interface BestLineProps {
  frame: Frame;
  outcome?: Outcome | null;
  scoring: Scoring;
  /** Plays these moves on from the position. */
  onWalk: (moves: string) => void;
}

/** Who is ahead, how sure that is, and the moves that the engine expects. */
export function BestLine({ frame, outcome, scoring, onWalk }: BestLineProps): JSX.Element {
  const { scores, isWorking, deepen, error, retry } = scoring;
  if (error) return <ErrorNote error={error} retry={retry} />;
  const best = scores?.moves[0];
  const line = placements(best?.line ?? []);
  return (
    <section class="best-line card" aria-label={t("analysis-best-line")} data-working={isWorking}>
      <p class="best-line-head">
        <b>{outcome ? ending(outcome) : best ? standing(frame, best) : t("coach-thinking")}</b>
        {scores && (
          <span class="chip">
            {scores.exact ? t("analysis-exact") : t("analysis-depth", { depth: scores.depth })}
          </span>
        )}
        {deepen && <Button kind="quiet" small icon="plus" label={t("analysis-deeper")} onClick={deepen} />}
      </p>
      <div class="best-line-moves" dir="ltr">
        {line.map((square, at) => (
          <button key={square} type="button" onClick={() => onWalk(line.slice(0, at + 1).join(""))}>
            {square}
          </button>
        ))}
      </div>
    </section>
  );
}

function standing({ turn }: Frame, { score, exact }: ScoredMove): string {
  const mover = turn ?? "black";
  const side = sideName(score > 0 ? mover : opposite(mover));
  return t("analysis-standing", { side, lead: Math.round(Math.abs(score)), exact: yesNo(exact) });
}

function ending({ winner, scores: { official } }: Outcome): string {
  return t("analysis-over", {
    side: sideName(winner ?? "black"),
    lead: Math.abs(official.black - official.white),
  });
}
