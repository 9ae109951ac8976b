import type { JSX } from "preact";
import type { PuzzleRating } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { Board } from "@/board/Board";
import { t } from "@/i18n";
import { date } from "@/i18n/format";
import { today, useAll } from "@/progress/progress";
import { dailyStreak } from "@/progress/puzzles";
import { Icon } from "@/ui";

/** Today's three puzzles, that of the player's own strength first. */
export function Dailies({ rating }: { rating: PuzzleRating | null | undefined }): JSX.Element {
  const day = today();
  const { latest } = useCall("learn", rating === undefined ? null : { kind: "dailies", day, rating });
  const solved = useAll(`tier/${day}`);
  const streak = dailyStreak(useAll("daily") ?? new Map());
  return (
    <section class="puzzle-shelf" aria-labelledby="puzzle-dailies">
      <div class="puzzle-shelf-head">
        <h2 id="puzzle-dailies">{t("puzzles-dailies")}</h2>
        <span class="small muted">
          {streak > 1
            ? t("puzzles-streak", { days: streak })
            : date(Date.now(), { day: "numeric", month: "long" })}
        </span>
      </div>
      <div class="dailies">
        {latest?.dailies.map(({ tier, puzzle }, place) => (
          <a key={tier} class="card puzzle-tile daily" href={`${href("puzzles", "daily")}?tier=${tier}`}>
            <span class="daily-board" aria-hidden="true">
              <Board diagram position={puzzle.view.position} />
            </span>
            <b>{t(`puzzles-tier-${tier}`)}</b>
            {solved?.has(tier) ? (
              <span class="chip daily-solved">
                <Icon name="check" /> {t("puzzles-daily-solved")}
              </span>
            ) : (
              place === 0 && <span class="chip daily-own">{t("puzzles-daily-own")}</span>
            )}
          </a>
        ))}
      </div>
    </section>
  );
}
