import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import type { Land } from "@/progress/lands";
import { Stars } from "@/progress/Stars";
import { type Deeds, MOST_STARS, standingOf } from "@/progress/standing";
import { useDeeds } from "@/progress/useDeeds";
import { announce, Button, Spinner, useTitle } from "@/ui";
import { DailyGoal } from "./DailyGoal";
import { Landscape } from "./Landscape";
import { NextStep } from "./NextStep";
import { StopPicture } from "./StopPicture";
import { stopName } from "./stops";

/** After a lesson, a set of puzzles, a game or the placement: what it earned, and the next step. */
export function Arrival(): JSX.Element {
  const deeds = useDeeds();
  if (!deeds) return <Spinner />;
  const { latest } = standingOf(deeds);
  const { placement } = deeds;
  if (placement && placement.updatedAt > (latest?.touchedAt ?? 0)) {
    const title = t("placement-found", { land: t(`path-land-${placement.land}`) });
    return <Scene deeds={deeds} land={placement.land} title={title} text={t("placement-found.about")} />;
  }
  if (!latest) return <Scene deeds={deeds} land="garden" title={t("path-title")} />;
  const { stars, kind, land } = latest;
  const text = stars < MOST_STARS ? t(`path-more-stars.${kind}`) : undefined;
  return (
    <Scene deeds={deeds} land={land} title={t("path-earned", { stars, name: stopName(latest) })} text={text}>
      <StopPicture stop={latest} />
      <Stars count={stars} />
    </Scene>
  );
}

interface SceneProps {
  deeds: Deeds;
  land: Land;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

function Scene({ deeds, land, title, text, children }: SceneProps): JSX.Element {
  const standing = standingOf(deeds);
  const page = useRef<HTMLDivElement>(null);
  useTitle(t("path-title"));
  useLayoutEffect(() => {
    announce(title);
    page.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div ref={page} class="page arrival">
      <div class="arrival-scene" data-land={land}>
        <Landscape land={land} />
        <Button kind="quiet" icon="close" label={t("learn-all")} href={href("learn")} />
        {children}
        <h1>{title}</h1>
        {text && <p class="small">{text}</p>}
      </div>
      <NextStep standing={standing} />
      <DailyGoal deeds={deeds} standing={standing} />
    </div>
  );
}
