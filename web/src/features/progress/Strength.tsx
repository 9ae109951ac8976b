import type { JSX } from "preact";
import { call } from "@/api/call";
import { useAsync } from "@/api/useCall";
import { t } from "@/i18n";
import { TrendGraph } from "@/progress/charts";
import { pointsText } from "@/progress/puzzles";
import { resultsOf } from "@/session/results";
import type { SavedGame } from "@/storage/games";

const FEWEST_GAMES = 3;
const MOST_GAMES = 100;
const POINTS = 20;

/** How strong "my match" took the player to be as their games went by, on the board that they last played on. */
export function Strength({ games }: { games: SavedGame[] }): JSX.Element | null {
  const all = resultsOf(games);
  const size = all.at(-1)?.size ?? 8;
  const results = all.filter((result) => result.size === size).slice(-MOST_GAMES);
  const { latest: history = [] } = useAsync(async () => {
    if (results.length < FEWEST_GAMES) return [];
    const points = Math.min(POINTS, results.length);
    const ratingAt = async (_: unknown, point: number): Promise<number> => {
      const soFar = results.slice(0, Math.ceil(((point + 1) * results.length) / points));
      return (await call("play", { kind: "ratings", size, results: soFar })).match;
    };
    return Promise.all(Array.from({ length: points }, ratingAt));
  }, [JSON.stringify(results)]);
  const [first, last] = [history[0], history.at(-1)];
  if (first === undefined || last === undefined) return null;
  const text = t("progress-strength.about", {
    count: results.length,
    first: pointsText(first),
    last: pointsText(last),
  });
  return (
    <section class="card stack" aria-labelledby="progress-strength">
      <div>
        <h2 id="progress-strength">{t("progress-strength")}</h2>
        <p class="small muted">{text}</p>
      </div>
      <TrendGraph values={history} label={t("progress-strength")} />
    </section>
  );
}
