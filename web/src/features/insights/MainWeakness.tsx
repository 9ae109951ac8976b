import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Insights, Weakness } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { worded } from "@/lessons/format";
import { Emblem } from "@/scenery/Emblem";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Button, ErrorNote, Note, Spinner } from "@/ui";
import { gatherDrill } from "./drill";
import type { Surveyed } from "./surveys";
import { lessonFor, shareOf, topicName, topicPicture } from "./topics";

/** What to work on first, with its lesson and a drill. */
export function MainWeakness(props: {
  weakness: Weakness;
  insights: Insights;
  games: Surveyed[];
}): JSX.Element {
  const { topic, lost, usual } = props.weakness;
  const [isDrilling, setDrilling] = useState(false);
  const cure = lessonFor(topic);
  const facts = {
    count: props.insights.games,
    lost: shareOf(lost, props.insights),
    usual: shareOf(usual ?? 0, props.insights),
  };
  return (
    <section class="card stack weakness" aria-labelledby="weakness" data-topic={topic}>
      <div class="insights-head">
        <Emblem lesson={topicPicture(topic)} />
        <div>
          <p class="small muted">{t("insights-weakness")}</p>
          <h2 id="weakness">{topicName(topic)}</h2>
        </div>
        <Hoopoe pose="search" />
      </div>
      <p>{t(usual === null ? "insights-weakness.costliest" : "insights-weakness.unusual", facts)}</p>
      <div class="cluster">
        {cure && (
          <Button kind="primary" icon="learn" href={href("learn", cure.id)}>
            {t("insights-lesson", { title: worded(cure.lesson.title) })}
          </Button>
        )}
        <Button icon="target" disabled={isDrilling} onClick={() => setDrilling(true)}>
          {t("insights-drill")}
        </Button>
      </div>
      {isDrilling && <Gathering {...props} />}
    </section>
  );
}

function Gathering({ weakness: { topic }, games }: { weakness: Weakness; games: Surveyed[] }): JSX.Element {
  const { value, error, retry } = useAsync(async (signal) => {
    const positions = await gatherDrill(topic, games, signal);
    const query = new URLSearchParams(positions.map((position) => ["only", position]));
    if (positions.length > 0 && !signal.aborted) navigate(`${href("puzzles", "mistakes")}?${query}`);
    return positions;
  }, []);
  if (error) return <ErrorNote error={error} retry={retry} />;
  if (value?.length !== 0) return <Spinner label={t("insights-drill.gathering")} />;
  return (
    <Note icon="check">
      <p role="status">{t("insights-drill.none")}</p>
    </Note>
  );
}
