import "./insights.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { call } from "@/api/call";
import type { Insights, Size } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { language, t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Prospect } from "@/scenery/Prospect";
import { Button, ErrorNote, Page, Progress, Segmented, Spinner } from "@/ui";
import { Breakdown } from "./Breakdown";
import { MainWeakness } from "./MainWeakness";
import { Names } from "./Names";
import { isReviewing } from "./setting";
import { type Backlog, failure, type Surveyed, useBacklog } from "./surveys";

/** While the review runs, the findings are redrawn after every so many games. */
const STRIDE = 10;

export default function InsightsPage(): JSX.Element {
  const backlog = useBacklog();
  const [chosen, choose] = useState<Size>();
  // Decided once, so that the names' sheet stays open while one is claimed.
  const asksNames = useMemo(() => !backlog?.own.some(({ saved }) => saved.source === "import"), [!backlog]);
  if (!backlog) return <Spinner />;
  const { own, done } = backlog;
  const countOn = (size: Size): number => own.filter(({ saved }) => saved.game.size === size).length;
  const hasBoth = countOn(6) > 0 && countOn(8) > 0;
  const size = (hasBoth && chosen) || (countOn(6) > countOn(8) ? 6 : 8);
  const games = done.filter(({ saved }) => saved.game.size === size);
  const boards = ([8, 6] as const).map((value) => ({
    value,
    label: t("insights-board.option", { size: value }),
  }));
  return (
    <Page title={t("insights-title")} back={href("progress")}>
      {asksNames && <Names {...backlog} />}
      {done.length < own.length && <Review {...backlog} />}
      {hasBoth && (
        <Segmented label={t("insights-board")} hideLabel value={size} options={boards} onChange={choose} />
      )}
      <Findings key={size} size={size} games={games} isWhole={games.length === countOn(size)} />
      {!asksNames && <Names {...backlog} />}
    </Page>
  );
}

function Review({ own, done }: Backlog): JSX.Element {
  const isLive = useLiveOnline();
  const isOn = isReviewing.value;
  const label = t("insights-progress", { done: done.length, total: own.length });
  const toggle = (): void => {
    isReviewing.value = !isOn;
  };
  return (
    <section class="card stack insights-review" aria-labelledby="insights-review">
      <div class="insights-head">
        <Hoopoe pose="search" />
        <h2 id="insights-review">{label}</h2>
      </div>
      <Progress value={done.length} max={own.length} label={label} />
      <p class="small muted">{t(isLive ? "coach-off-online" : "insights-progress.about")}</p>
      {failure.value !== undefined && <ErrorNote error={failure.value} />}
      <Button kind={isOn ? "plain" : "primary"} icon={isOn ? "pause" : "start"} onClick={toggle}>
        {t(isOn ? "insights-pause" : done.length > 0 ? "insights-resume" : "insights-start")}
      </Button>
    </section>
  );
}

function Findings({
  size,
  games,
  isWhole,
}: {
  size: Size;
  games: Surveyed[];
  isWhole: boolean;
}): JSX.Element | null {
  const isMoving = isReviewing.value && !isWhole;
  const {
    latest: insights,
    error,
    retry,
  } = useAsync(
    () => sumUp(size, games),
    [isMoving ? Math.floor(games.length / STRIDE) : games.map(({ key }) => key).join(), language.value],
  );
  if (error) return <ErrorNote error={error} retry={retry} />;
  if (!insights) return <Spinner />;
  if (insights.wanted === 0) {
    const choices = games.flatMap(({ survey }) => survey.choices).reduce((sum, count) => sum + count, 0);
    return (
      <>
        {insights.weakness && <MainWeakness weakness={insights.weakness} insights={insights} games={games} />}
        <Breakdown insights={insights} moves={choices / insights.games} />
      </>
    );
  }
  if (!isWhole) return null;
  return (
    <Prospect
      land="forest"
      pose="search"
      goal={<Gathered have={insights.games} wanted={insights.wanted} />}
      title={t("insights-too-few", { count: insights.wanted })}
      text={t("insights-too-few.about")}
    >
      <Button kind="primary" href={href("play")}>
        {t("nav-play")}
      </Button>
      <Button href={href("games")}>{t("nav-games")}</Button>
    </Prospect>
  );
}

/** A disc for each game that counts, and a hollow for each that is still wanted. */
function Gathered({ have, wanted }: { have: number; wanted: number }): JSX.Element {
  return (
    <span class="gathered">
      {Array.from({ length: have + wanted }, (_, game) => (
        <i key={game} data-played={game < have} />
      ))}
    </span>
  );
}

async function sumUp(size: Size, surveyed: Surveyed[]): Promise<Insights> {
  // A dealt opening was not the player's choice, so its name says nothing of them.
  const specs = surveyed.map(({ saved: { game } }) => (game.dealt ? { ...game, moves: "" } : game));
  const named = await call("openings", { kind: "names", games: specs });
  const games = surveyed.map(({ color, survey }, index) => {
    const openings = named.games[index]?.map(({ name }) => name[language.peek()]) ?? [];
    return { color, survey, openings };
  });
  return (await call("insights", { kind: "summary", size, games })).insights;
}
