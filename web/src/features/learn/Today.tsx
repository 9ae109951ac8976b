import "./today.css";
import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { standingOf } from "@/progress/standing";
import { useDeeds } from "@/progress/useDeeds";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Button, Note } from "@/ui";
import { useDoneToday } from "./DailyGoal";
import { stopName } from "./stops";

/** Greets a player who comes back to an untouched board with the day's goal and the next step. */
export default function Today(): JSX.Element | null {
  const deeds = useDeeds();
  const count = useDoneToday(deeds);
  const next = deeds && standingOf(deeds).next;
  if (!next) return null;
  const onward = (
    <Button kind="primary" small href={href("learn")}>
      {t("welcome-back")}
    </Button>
  );
  return (
    <Note actions={onward}>
      <div class="today">
        <Hoopoe />
        <p>
          <b>{stopName(next)}</b> <small>{t("path-goal.so-far", count)}</small>
        </p>
      </div>
    </Note>
  );
}
