import "./won-stars.css";
import type { JSX } from "preact";
import { starsFor } from "@/progress/gameStars";
import { Stars } from "@/progress/Stars";
import { MY_MATCH } from "@/session/opponents";
import { resultsOf } from "@/session/results";
import type { SavedGame } from "@/storage/games";

/** What a win against an animal has earned on the path. */
export default function WonStars({ game }: { game: SavedGame }): JSX.Element | null {
  const [result] = resultsOf([game]);
  return result?.score === 1 && result.level !== MY_MATCH ? <Stars count={starsFor(result)} /> : null;
}
