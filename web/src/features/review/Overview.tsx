import type { JSX } from "preact";
import type { Judgement } from "@/api/types";
import { Disc } from "@/board/Disc";
import { GradeChip } from "@/coaching/GradeChip";
import type { Review } from "@/coaching/useReview";
import { isBeginner } from "@/coaching/voice";
import { isMistake, lossText, themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { percent, playerName, sideName } from "@/i18n/format";
import { resultText } from "@/records/describe";
import { Score } from "@/records/Score";
import type { SavedGame } from "@/storage/games";
import { showNumbers } from "@/storage/preferences";
import { Button, Progress } from "@/ui";

interface OverviewProps {
  review: Review;
  game: Pick<SavedGame, "game" | "players" | "result">;
  onPick: (number: number, retry?: boolean) => void;
}

/** The result, and progress while the review works; then each side's accuracy and the moments that decided the game. */
export function Overview({ review, game, onPick }: OverviewProps): JSX.Element {
  const { judgements, handOver, summary } = review;
  const judged = judgements.flatMap((judgement) => judgement ?? []);
  const result = (
    <p class="overview-result">
      <b>{resultText(game)}</b>
      <Score game={game} />
    </p>
  );
  if (!summary) {
    const label = t("review-progress", { done: judged.length, total: judgements.length });
    return (
      <div class="overview card">
        {result}
        <p class="small muted">{label}</p>
        <Progress value={judged.length} max={judgements.length} label={label} />
      </div>
    );
  }
  return (
    <section class="overview card" aria-label={t("review-overview")}>
      {result}
      <div class="overview-sides">
        {(["black", "white"] as const).map((color) => {
          const accuracy = summary.accuracy[color];
          const mistakes = judged
            .slice(handOver)
            .filter((move) => move.color === color && isMistake(move.grade)).length;
          return (
            <p key={color} class="overview-side" data-side={color}>
              <span>
                <Disc color={color} /> <bdi>{playerName(game, color)}</bdi>
              </span>
              <b>{accuracy === null ? "–" : percent(accuracy / 100)}</b>
              <small class="muted">{t("review-accuracy", { mistakes })}</small>
            </p>
          );
        })}
      </div>
      {handOver > 0 && <p class="small muted">{t("review-hand-over", { move: handOver + 1 })}</p>}
      <h2 class="control-label">{t("review-moments")}</h2>
      {summary.moments.length === 0 && <p class="small muted">{t("review-no-moments")}</p>}
      {summary.moments.map((number) => {
        const judgement = judgements[number - 1];
        return judgement && <Moment key={number} number={number} judgement={judgement} onPick={onPick} />;
      })}
    </section>
  );
}

function Moment(
  props: Pick<OverviewProps, "onPick"> & { number: number; judgement: Judgement },
): JSX.Element {
  const { number, judgement, onPick } = props;
  return (
    <div class="moment">
      <button type="button" onClick={() => onPick(number)}>
        <span class="moment-head">
          <Disc color={judgement.color} />
          <span class="visually-hidden">{sideName(judgement.color)}</span>
          <b>{t("review-move", { move: number })}</b>
          <GradeChip judgement={judgement} />
        </span>
        <small class="muted">{momentText(judgement)}</small>
      </button>
      <Button small onClick={() => onPick(number, true)}>
        {t("review-try-again")}
      </Button>
    </div>
  );
}

function momentText(judgement: Judgement): string {
  const theme = judgement.reasons[0]?.theme ?? "general";
  if (isBeginner() && !showNumbers.value) return theme === "general" ? t("plain-no-theme") : themeName(theme);
  const loss = lossText(judgement);
  return theme === "general" ? loss : t("review-moment", { theme: themeName(theme), loss });
}
