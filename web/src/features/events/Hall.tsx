import "@/ui/projected.css";
import "./hall.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EventView } from "@/api/types";
import { t } from "@/i18n";
import { Button, Segmented, useTitle } from "@/ui";
import { PairingsTable } from "./PairingsTable";
import { StandingsTable } from "./Standings";
import { roundName, stageOf, titleOf } from "./words";

const LINES = 12;
const TURN_MS = 10_000;

/** For a projector: the round while it is played, and the standings once it is over. Long lists turn their own pages. */
export function Hall({ view, back }: { view: EventView; back: string }): JSX.Element {
  useTitle(titleOf(view));
  const round = view.rounds.length;
  const last = view.rounds.at(-1);
  const [chosen, choose] = useState("follow");
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);

  const isPlaying = last?.tables.some(({ score }) => !score);
  const showsRound = last && (chosen === "follow" ? isPlaying : chosen === "rounds");
  const length = showsRound ? last.tables.length + last.byes.length : view.standings.length;
  const pages = Math.max(1, Math.ceil(length / LINES));
  const lines = Math.ceil(length / pages);
  const from = (turns % pages) * lines;
  return (
    <div class="projected events-hall" style={{ "--lines": Math.max(last?.is_final ? lines + 1 : lines, 7) }}>
      <header>
        <h1>{titleOf(view)}</h1>
        <h2>{showsRound ? roundName(view, round) : stageOf(view)}</h2>
      </header>
      {showsRound ? (
        <PairingsTable view={view} round={round} from={from} length={lines} />
      ) : (
        <StandingsTable view={view} rows={view.standings.slice(from, from + lines)} />
      )}
      <footer class="cluster">
        <Button kind="quiet" icon="close" label={t("app-close")} href={back} />
        <Segmented
          label={t("events-hall")}
          hideLabel
          value={chosen}
          options={["follow", "rounds", "standings"].map((value) => ({
            value,
            label: t(`events-hall.${value}`),
          }))}
          onChange={choose}
        />
        {pages > 1 && <span>{t("events-hall.page", { page: (turns % pages) + 1, pages })}</span>}
      </footer>
    </div>
  );
}
