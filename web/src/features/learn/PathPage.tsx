import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import type { Entry } from "@/lessons/catalog";
import { OpeningsRow } from "@/openings/OpeningsRow";
import { StarCount } from "@/progress/Stars";
import { standingOf, starsOf } from "@/progress/standing";
import { useDeeds } from "@/progress/useDeeds";
import { TeachRows } from "@/slides/TeachRows";
import { Button, Page, Row, Spinner } from "@/ui";
import { DailyGoal } from "./DailyGoal";
import { NextStep } from "./NextStep";
import { OwnLessons } from "./OwnLessons";
import { Trail } from "./Trail";

export function PathPage({ own }: { own: Entry[] }): JSX.Element {
  const deeds = useDeeds();
  if (!deeds) return <Spinner />;
  const standing = standingOf(deeds);
  const count = starsOf(standing.stations);
  const isNew = deeds.lessons.size === 0 && !deeds.placement;
  return (
    <Page title={t("path-title")} actions={count.stars > 0 && <StarCount {...count} />}>
      <div class="path">
        <div class="path-today stack" data-begun={count.stars > 0}>
          <NextStep standing={standing} />
          {isNew && (
            <Button kind="quiet" small icon="flag" href={href("learn", "place")}>
              {t("placement-offer")}
            </Button>
          )}
          <DailyGoal deeds={deeds} standing={standing} offers />
        </div>
        <Trail standing={standing} />
        <div class="path-more stack">
          <div class="rows">
            <Row
              icon="progress"
              href={href("progress")}
              title={t("nav-progress")}
              text={t("nav-progress.about")}
            />
            <Row
              icon="flag"
              href={href("learn", "place")}
              title={t("placement-title")}
              text={t("placement-title.about")}
            />
            <OpeningsRow />
            <Row icon="rules" href={href("rules")} title={t("nav-rules")} text={t("nav-rules.about")} />
          </div>
          <OwnLessons own={own} standing={{ done: deeds.lessons, places: deeds.places }} />
          <div class="rows">
            <TeachRows />
          </div>
        </div>
      </div>
    </Page>
  );
}
