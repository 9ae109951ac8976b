import type { JSX } from "preact";
import type { Cost, Insights, InsightTopic } from "@/api/types";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { list, number, sideName } from "@/i18n/format";
import { Measure, TrendGraph } from "@/progress/charts";
import { Emblem } from "@/scenery/Emblem";
import { topicName, topicPicture } from "./topics";

const MOST_BARS = 5;

/** The discs that the player loses in a game, told in four ways, and over time. */
export function Breakdown({ insights }: { insights: Insights }): JSX.Element {
  const { phases, ideas, colors, openings, history, trend } = insights;
  const among = (name: string, count: number): string => t("insights-among", { name, count });
  return (
    <>
      <div>
        <h2>{t("insights-lost")}</h2>
        <p class="small muted">{t("insights-lost.about")}</p>
      </div>
      <div class="breakdown">
        <Bars by="phase" costs={phases} name={({ of }) => topicName(of)} picture={emblem} />
        <Bars by="idea" costs={ideas} name={({ of }) => topicName(of)} picture={emblem} />
        <Bars
          by="color"
          costs={colors}
          name={({ of, games }) => among(sideName(of), games)}
          picture={(color) => <Disc color={color} />}
        />
        <Bars by="opening" costs={openings} name={({ of, games }) => among(of, games)} />
        <section class="card stack" aria-labelledby="by-time">
          <h3 id="by-time">{t("insights-by.time")}</h3>
          <p class="small">{t(`insights-trend.${trend ?? "unknown"}`)}</p>
          <TrendGraph values={history} label={t("insights-trend", { figures: list(history.map(figure)) })} />
        </section>
      </div>
    </>
  );
}

interface BarsProps<Of> {
  by: string;
  costs: Cost<Of>[];
  name: (cost: Cost<Of>) => string;
  picture?: (of: Of) => JSX.Element;
}

function Bars<Of>({ by, costs, name, picture }: BarsProps<Of>): JSX.Element {
  const shown = costs.slice(0, MOST_BARS);
  const max = Math.max(1, ...shown.map(({ lost }) => lost));
  return (
    <section class="card stack" aria-labelledby={`by-${by}`}>
      <h3 id={`by-${by}`}>{t(`insights-by.${by}`)}</h3>
      {shown.length === 0 && <p class="small muted">{t("insights-by.unknown")}</p>}
      {shown.map((cost) => (
        <Measure
          key={name(cost)}
          name={name(cost)}
          figure={figure(cost.lost)}
          value={cost.lost}
          max={max}
          picture={picture?.(cost.of)}
        />
      ))}
    </section>
  );
}

function emblem(topic: InsightTopic): JSX.Element {
  return <Emblem lesson={topicPicture(topic)} />;
}

function figure(discs: number): string {
  return number(discs, { maximumFractionDigits: discs < 10 ? 1 : 0 });
}
