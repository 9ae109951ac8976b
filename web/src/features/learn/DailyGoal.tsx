import type { JSX } from "preact";
import { t } from "@/i18n";
import { DAILY_GOAL, goalOf } from "@/progress/goal";
import { today, useAll } from "@/progress/progress";
import type { Deeds, Standing } from "@/progress/standing";
import { Button, Icon } from "@/ui";
import { puzzleSet } from "./stops";

/** Today's three things: short lessons while the rules are new, and from then on puzzles near the player's rating. */
export function DailyGoal(props: { deeds: Deeds; standing: Standing; offers?: boolean }): JSX.Element {
  const count = useDoneToday(props.deeds);
  const { done } = count;
  const left = DAILY_GOAL - done;
  const advice = left === 0 ? "reached" : props.standing.next?.land === "garden" ? "lessons" : "puzzles";
  return (
    <section class="card daily-goal" aria-labelledby="daily-goal" data-done={done}>
      <div>
        <h2 id="daily-goal">{t("path-goal")}</h2>
        <p class="small muted">{t(`path-goal.${advice}`, { count: left })}</p>
      </div>
      <span class="goal-discs" role="img" aria-label={t("learn-count", count)}>
        {Array.from({ length: DAILY_GOAL }, (_, index) => (
          <span key={index}>{index < done && <Icon name="check" />}</span>
        ))}
      </span>
      {props.offers && advice === "puzzles" && (
        <Button small icon="forward" label={t("path-goal.open")} href={puzzleSet(left)} />
      )}
    </section>
  );
}

export function useDoneToday(deeds?: Deeds): { done: number; total: number } {
  const drills = useAll("drill")?.values() ?? [];
  return { done: deeds ? goalOf(deeds, drills, today()).done : 0, total: DAILY_GOAL };
}
