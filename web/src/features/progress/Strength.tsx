import type { JSX } from "preact";
import { call } from "@/api/call";
import type { Ratings, Size } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { TrendGraph } from "@/progress/charts";
import { pointsText } from "@/progress/puzzles";
import { ladder } from "@/session/opponents";
import { type Result, resultsOf } from "@/session/results";
import type { Opponent, SavedGame } from "@/storage/games";

const FEWEST_GAMES = 3;
const MOST_GAMES = 100;
const POINTS = 20;
/** After a run of wins "my match" reaches far up to find an equal, which no game has borne out yet. */
const MOST_ABOVE_BEATEN = 200;

interface Estimate {
  points: number;
  /** The animal that is nearest in strength. */
  peer: Opponent;
}

/** How strong "my match" took the player to be as their games went by, on the board that they last played on. */
export function Strength({ games }: { games: SavedGame[] }): JSX.Element | null {
  const all = resultsOf(games);
  const size = all.at(-1)?.size ?? 8;
  const results = all.filter((result) => result.size === size).slice(-MOST_GAMES);
  const { latest: history = [] } = useAsync(async () => {
    if (results.length < FEWEST_GAMES) return [];
    const points = Math.min(POINTS, results.length);
    const ratingAt = async (_: unknown, point: number): Promise<Estimate> => {
      const soFar = results.slice(0, Math.ceil(((point + 1) * results.length) / points));
      return estimate(await call("play", { kind: "ratings", size, results: soFar }), soFar, size);
    };
    return Promise.all(Array.from({ length: points }, ratingAt));
  }, [JSON.stringify(results)]);
  const [first, last] = [history[0], history.at(-1)];
  if (first === undefined || last === undefined) return null;
  const text = t("progress-strength.about", {
    count: results.length,
    first: pointsText(first.points),
    last: pointsText(last.points),
    name: levelName(last.peer),
  });
  return (
    <section class="card stack" aria-labelledby="progress-strength">
      <div>
        <h2 id="progress-strength">{t("progress-strength")}</h2>
        <p class="small muted">{text}</p>
      </div>
      <TrendGraph values={history.map(({ points }) => points)} label={t("progress-strength")} />
    </section>
  );
}

function estimate({ match, named }: Ratings, results: Result[], size: Size): Estimate {
  const beaten = results.map(({ score, rating, level }) =>
    score > 0 ? (rating ?? named[level] ?? match) : 0,
  );
  const points = Math.min(match, Math.max(...beaten) + MOST_ABOVE_BEATEN);
  const distance = (level: Opponent): number => Math.abs((named[level] ?? Infinity) - points);
  return {
    points,
    peer: ladder(size).reduce((best, level) => (distance(level) < distance(best) ? level : best)),
  };
}
