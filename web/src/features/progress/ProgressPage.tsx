import "./progress.css";
import type { ComponentChildren, JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { levelName, number } from "@/i18n/format";
import { Measure, TrendGraph } from "@/progress/charts";
import { MOST_STARS, WIN_STARS } from "@/progress/gameStars";
import { goalOf } from "@/progress/goal";
import { LANDS } from "@/progress/lands";
import { MistakesRow } from "@/progress/MistakesRow";
import { today, useAll } from "@/progress/progress";
import { dailyStreak, type PuzzleRecord, pointsText, useRating } from "@/progress/puzzles";
import { Stars } from "@/progress/Stars";
import { type Station, standingOf, starsOf } from "@/progress/standing";
import { useDeeds } from "@/progress/useDeeds";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Prospect } from "@/scenery/Prospect";
import { Scene } from "@/scenery/Scene";
import { THINGS, thing } from "@/scenery/things";
import { Portrait } from "@/setup/Portrait";
import { ifStored } from "@/storage/claim";
import { Button, Icon, type IconName, Page, Row, Spinner } from "@/ui";
import { Strength } from "./Strength";

const MOST_POINTS = 100;

export default function ProgressPage(): JSX.Element {
  const [deeds, drills] = [useDeeds(), useAll("drill")];
  if (!deeds || !drills) return <Spinner />;
  const { stations, next } = standingOf(deeds);
  const animals = stations.flatMap((station) => (station.kind === "opponent" ? station : []));
  const counts: [string, IconName, number][] = [
    ["stars", "star", starsOf(stations).stars],
    ["games", "play", deeds.games.filter(({ source, result }) => source !== "import" && result).length],
    ["beaten", "trophy", animals.filter(({ stars }) => stars >= WIN_STARS).length],
    ["days", "calendar", goalOf(deeds, drills.values(), today()).days],
  ];
  // A zero tells a newcomer nothing but what they lack.
  const earned = counts.filter(([, , count]) => count > 0);
  return (
    <Page title={t("nav-progress")}>
      {earned.length === 0 ? (
        <Prospect
          land="garden"
          goal={
            <span aria-hidden="true">
              <Stars count={MOST_STARS} />
            </span>
          }
          title={t("progress-none")}
          text={t("progress-none.about")}
        >
          <Button kind="primary" href={href("learn")}>
            {t("path-title")}
          </Button>
        </Prospect>
      ) : (
        <Scene land={next?.land ?? "qaf"} class="progress-scene">
          <ul class="trophies">
            {earned.map(([name, icon, count]) => (
              <li key={name} class="card" data-figure={name}>
                <Icon name={icon} />
                <b>{number(count)}</b> <span>{t(`progress-${name}`, { count })}</span>
              </li>
            ))}
          </ul>
          <Hoopoe pose="cheer" />
        </Scene>
      )}
      <Section name="animals" link={href("play")}>
        <ul class="animals">
          {animals.map(({ level, stars }) => (
            <li key={level} data-beaten={stars >= WIN_STARS}>
              <Portrait level={level} />
              {levelName(level)}
              {stars > 0 && <Stars count={stars} />}
            </li>
          ))}
        </ul>
      </Section>
      <Strength games={deeds.games} />
      <div class="rows">
        <Row
          icon="chart"
          href={href("insights")}
          title={t("progress-insights")}
          text={t("progress-insights.about")}
        />
        <MistakesRow />
      </div>
      <Lands stations={stations} />
      <Puzzles />
      <p class="small muted">{ifStored(t("progress-kept"))}</p>
    </Page>
  );
}

function Lands({ stations }: { stations: Station[] }): JSX.Element | null {
  const visited = LANDS.map((land) => ({
    land,
    ...starsOf(stations.filter((one) => one.land === land)),
  })).filter(({ stars }) => stars > 0);
  if (visited.length === 0) return null;
  return (
    <Section name="path" link={href("learn")}>
      {visited.map(({ land, stars, most }) => (
        <Measure
          key={land}
          picture={<img class="landmark" data-land={land} src={thing(THINGS[land].landmark)} alt="" />}
          name={t(`path-land-${land}`)}
          figure={t("path-stars", { stars, most })}
          value={stars}
          max={most}
        />
      ))}
    </Section>
  );
}

function Puzzles(): JSX.Element | null {
  const [puzzles, days, rating] = [useAll<PuzzleRecord>("puzzle"), useAll("daily"), useRating()];
  if (!puzzles?.size || !days || !rating) return null;
  const tried = [...puzzles.values()].sort((a, b) => a.updatedAt - b.updatedAt);
  const history = tried.slice(-MOST_POINTS).map(({ points }) => points);
  // A restore may have brought a rating that the last puzzle did not lead to.
  if (rating.points !== history.at(-1)) history.push(rating.points);
  const [solved, streak] = [tried.filter((one) => one.solved).length, dailyStreak(days)];
  const figures = {
    rating: pointsText(rating.points),
    ...(solved > 0 && { solved: number(solved) }),
    ...(streak > 0 && { streak: number(streak) }),
  };
  const [low, high] = [pointsText(Math.min(...history)), pointsText(Math.max(...history))];
  return (
    <Section name="puzzles" link={href("puzzles")}>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name} data-figure={name}>
            <dt>{t(`progress-${name}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <TrendGraph values={history} label={t("progress-graph", { count: history.length, low, high })} />
    </Section>
  );
}

function Section({
  name,
  link,
  children,
}: {
  name: string;
  link: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card stack progress-section" aria-labelledby={`progress-${name}`}>
      <div class="progress-head">
        <h2 id={`progress-${name}`}>{t(`progress-${name}`)}</h2>
        <Button kind="quiet" small href={link}>
          {t(`progress-${name}.open`)}
        </Button>
      </div>
      {children}
    </section>
  );
}
