import type { JSX } from "preact";
import type { Cost, Insights } from "@/api/types";
import { t } from "@/i18n";
import { list, number, sideName } from "@/i18n/format";
import { Measure, TrendGraph } from "@/progress/charts";
import { topicName } from "./topics";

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
        <Bars by="phase" costs={phases} name={({ of }) => topicName(of)} />
        <Bars by="idea" costs={ideas} name={({ of }) => topicName(of)} />
        <Bars by="color" costs={colors} name={({ of, games }) => among(sideName(of), games)} />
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

function Bars<Of>(props: { by: string; costs: Cost<Of>[]; name: (cost: Cost<Of>) => string }): JSX.Element {
  const { by, costs, name } = props;
  const shown = costs.slice(0, MOST_BARS);
  const max = Math.max(1, ...shown.map(({ lost }) => lost));
  return (
    <section class="card stack" aria-labelledby={`by-${by}`}>
      <h3 id={`by-${by}`}>{t(`insights-by.${by}`)}</h3>
      {shown.length === 0 && <p class="small muted">{t("insights-by.unknown")}</p>}
      {shown.map((cost) => (
        <Measure key={name(cost)} name={name(cost)} figure={figure(cost.lost)} value={cost.lost} max={max} />
      ))}
    </section>
  );
}

function figure(discs: number): string {
  return number(discs, { maximumFractionDigits: discs < 10 ? 1 : 0 });
}
