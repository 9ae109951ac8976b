import type { JSX } from "preact";
import type { Cost, Insights, InsightTopic } from "@/api/types";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { list, number, sideName } from "@/i18n/format";
import { Measure, TrendGraph } from "@/progress/charts";
import { Emblem } from "@/scenery/Emblem";
import { shareOf, topicName, topicPicture } from "./topics";

const MOST_BARS = 5;

/** Where the player's discs go, told in four ways and over time. They have `moves` choices in an average game. */
export function Breakdown({ insights, moves }: { insights: Insights; moves: number }): JSX.Element {
  const { phases, ideas, colors, openings, history, trend, weakness } = insights;
  const perMove = (lost: number): string => number(lost / moves, { maximumFractionDigits: 1 });
  const topicBar = ({ of, lost }: Cost<InsightTopic>): Bar => {
    const usual = of === weakness?.topic ? weakness.usual : null;
    const share = shareOf(lost, insights);
    const figure =
      usual === null ? share : t("insights-lost.beside", { share, usual: shareOf(usual, insights) });
    return {
      name: topicName(of),
      value: lost,
      figure,
      picture: <Emblem lesson={topicPicture(of)} />,
      isMarked: usual !== null,
    };
  };
  const groupBar = (name: string, { lost, games }: Cost<unknown>): Bar => ({
    name: t("insights-among", { name, count: games }),
    value: lost,
    figure: t("insights-lost.per-move", { discs: perMove(lost) }),
  });
  const colorBars = colors.map((cost) => ({
    ...groupBar(sideName(cost.of), cost),
    picture: <Disc color={cost.of} />,
  }));
  const shownIdeas = ideas.filter(({ of }, rank) => rank < MOST_BARS || of === weakness?.topic);
  return (
    <>
      <div>
        <h2>{t("insights-lost")}</h2>
        <p class="small muted">{t("insights-lost.about")}</p>
      </div>
      <div class="breakdown">
        <Bars by="phase" bars={phases.map(topicBar)} />
        <Bars by="idea" bars={shownIdeas.map(topicBar)} />
        {colors.length !== 1 && <Bars by="color" bars={colorBars} />}
        <Bars by="opening" bars={openings.slice(0, MOST_BARS).map((cost) => groupBar(cost.of, cost))} />
        <section class="card stack" aria-labelledby="by-time">
          <h3 id="by-time">{t("insights-by.time")}</h3>
          <p class="small">{t(`insights-trend.${trend ?? "unknown"}`)}</p>
          <TrendGraph
            values={history.map((lost) => lost / moves)}
            decimals={1}
            label={t("insights-trend", { figures: list(history.map(perMove)) })}
          />
          {trend && <p class="small muted">{t("insights-trend.axis")}</p>}
        </section>
      </div>
    </>
  );
}

type Bar = Omit<Parameters<typeof Measure>[0], "max">;

function Bars({ by, bars }: { by: string; bars: Bar[] }): JSX.Element {
  const max = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <section class="card stack" aria-labelledby={`by-${by}`}>
      <h3 id={`by-${by}`}>{t(`insights-by.${by}`)}</h3>
      {bars.length === 0 && <p class="small muted">{t("insights-by.unknown")}</p>}
      {bars.map((bar) => (
        <Measure key={bar.name} {...bar} max={max} />
      ))}
    </section>
  );
}
