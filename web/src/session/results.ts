import { call } from "@/api/call";
import type { Ratings, Size } from "@/api/types";
import { games, type Opponent, type SavedGame } from "@/storage/games";
import { ladder } from "./opponents";
import { computerOf } from "./options";

const LOSSES_TO_STEP_DOWN = 3;

/** How a game against the computer ended for the player. */
export interface Result {
  level: Opponent;
  rating?: number;
  size: Size;
  score: 0 | 0.5 | 1;
  helped: boolean;
  isPlayedOut: boolean;
  endedAt: number;
}

export interface Suggestion {
  direction: "up" | "down";
  level: Opponent;
  /** How many games in a row it rests on. */
  count: number;
}

/** Only a game that was played from the first move tells how the player does against an opponent. */
export function isWholeGame({ source, game, handOver }: SavedGame): boolean {
  return source === "computer" && !game.setup && handOver === undefined;
}

/** The results of the whole games, the oldest first. */
export function resultsOf(all: readonly SavedGame[]): Result[] {
  const inOrder = all.filter(isWholeGame).sort((a, b) => a.updatedAt - b.updatedAt);
  return inOrder.flatMap((game): Result[] => {
    const computer = computerOf(game);
    if (!computer || !game.result) return [];
    const [{ level, color }, { winner, reason }] = [computer, game.result];
    const score = winner === null ? 0.5 : winner === color ? 0 : 1;
    const { rating } = game.players[color];
    const how = { helped: !!game.helped, isPlayedOut: reason === "board", endedAt: game.updatedAt };
    return [{ level, rating, size: game.game.size, score, ...how }];
  });
}

/** The opponents that have lost a whole game with no hint or undo, on either board. */
export function beatenOpponents(all: readonly SavedGame[]): Set<Opponent> {
  const wins = resultsOf(all).filter((result) => result.score === 1 && !result.helped);
  return new Set(wins.map(({ level }) => level));
}

/** A step from the opponent of the latest game: up after a win, and down after losses in a row. */
export function suggestOpponent(all: readonly SavedGame[]): Suggestion | null {
  const recent = resultsOf(all).reverse();
  const [latest] = recent;
  if (!latest) return null;
  const broken = recent.findIndex(({ level, score }) => level !== latest.level || score !== latest.score);
  const count = broken < 0 ? recent.length : broken;
  const step = latest.score === 1 ? 1 : latest.score === 0 && count >= LOSSES_TO_STEP_DOWN ? -1 : 0;
  const steps = ladder(latest.size);
  const level = step && steps.includes(latest.level) && steps[steps.indexOf(latest.level) + step];
  return level ? { direction: step > 0 ? "up" : "down", level, count } : null;
}

/** Each opponent's rating on a board, and that of "my match" after the games played so far. */
export async function ratingsOn(size: Size, signal?: AbortSignal): Promise<Ratings> {
  const results = resultsOf(await games.all()).filter((result) => result.size === size);
  // The core goes by fewer than these, and a server takes no request of any length.
  return call("play", { kind: "ratings", size, results: results.slice(-100) }, signal);
}
