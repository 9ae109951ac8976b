import "./arrival.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { MOST_STARS } from "@/progress/gameStars";
import type { Land } from "@/progress/lands";
import { animalFrom, type Stop, startOf } from "@/progress/route";
import { Stars } from "@/progress/Stars";
import { type Deeds, standingOf } from "@/progress/standing";
import { useDeeds } from "@/progress/useDeeds";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Scene } from "@/scenery/Scene";
import { Confetti } from "@/scoresheet/Confetti";
import { announce, Button, Spinner, useTitle } from "@/ui";
import { DailyGoal } from "./DailyGoal";
import { NextStep } from "./NextStep";
import { StopPicture } from "./StopPicture";
import { stopName, wayTo } from "./stops";

/** After a lesson, a set of puzzles, a game or the placement: what it earned, and the next step. */
export function Arrival(): JSX.Element {
  const deeds = useDeeds();
  if (!deeds) return <Spinner />;
  const { latest } = standingOf(deeds);
  const { placement } = deeds;
  if (placement && placement.updatedAt > (latest?.touchedAt ?? 0)) {
    const title = t("placement-found", { land: t(`path-land-${placement.land}`) });
    const { land } = placement;
    const host: Stop = { land, kind: "opponent", level: animalFrom(startOf(land)) };
    return (
      <Moment
        deeds={deeds}
        land={land}
        title={title}
        text={`${t(`path-land-${land}.about`)}. ${t("placement-found.about")}`}
      >
        <StopPicture stop={host} />
        <Button small {...wayTo(host)}>
          {t("play-suggest-accept", { name: stopName(host) })}
        </Button>
      </Moment>
    );
  }
  if (!latest) return <Moment deeds={deeds} land="garden" title={t("path-title")} />;
  const { stars, kind, land } = latest;
  const text = stars < MOST_STARS ? t(`path-more-stars.${kind}`) : undefined;
  return (
    <Moment deeds={deeds} land={land} title={t("path-earned", { stars, name: stopName(latest) })} text={text}>
      <div class="arrival-prize">
        <Stars count={stars} />
        <StopPicture stop={latest} />
      </div>
      {stars === MOST_STARS && <Confetti />}
    </Moment>
  );
}

interface MomentProps {
  deeds: Deeds;
  land: Land;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

function Moment({ deeds, land, title, text, children }: MomentProps): JSX.Element {
  const standing = standingOf(deeds);
  const page = useRef<HTMLDivElement>(null);
  useTitle(t("path-title"));
  useLayoutEffect(() => {
    announce(title);
    page.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div ref={page} class="page arrival">
      <Scene land={land} class="arrival-scene">
        <Button kind="quiet" icon="close" label={t("learn-all")} href={href("learn")} />
        {children}
        <h1>{title}</h1>
        {text && <p class="small">{text}</p>}
        <Hoopoe pose="cheer" />
      </Scene>
      <NextStep standing={standing} />
      <DailyGoal deeds={deeds} standing={standing} />
    </div>
  );
}
