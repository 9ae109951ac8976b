import { call } from "@/api/call";
import { pause } from "@/api/transport";
import type { GameView, Square } from "@/api/types";
import type { Player, SavedGame } from "@/storage/games";
import { bookOn } from "@/storage/preferences";
import { movesMade } from "./line";
import { TOP_LEVEL } from "./opponents";

/** The computer keeps this much of its time out of its searches, for the moves' way there and back. */
const RESERVE_MS = 3000;
/** A book that is still on its way after this long saves no time, and the move is searched. */
const BOOK_PATIENCE_MS = 1000;

/** The game's own, so that two tabs on one game get the same deal and the same moves. */
export function seedOf(game: SavedGame): number {
  return (Number.parseInt(game.id.slice(0, 8), 16) + movesMade(game)) >>> 0;
}

/** The others have measured ratings, which a book would raise. */
export function knowsBook({ game, players }: SavedGame): boolean {
  return game.size === 8 && [players.black.level, players.white.level].includes(TOP_LEVEL);
}

export async function bookMove(game: SavedGame, signal: AbortSignal): Promise<Square | null> {
  if (!bookOn.value || !knowsBook(game)) return null;
  const request = { kind: "choose", game: game.game, seed: seedOf(game) } as const;
  const chosen = call("openings", request, signal, { isOptional: true }).then(
    ({ square }) => square,
    // The search that follows reports whatever is wrong.
    () => null,
  );
  return Promise.race([chosen, pause(BOOK_PATIENCE_MS, signal).then(() => null)]);
}

/** The view after the move that `player` finds, who has `left` milliseconds for the game. */
export function search(
  game: SavedGame,
  { level, rating }: Player,
  left: number,
  signal: AbortSignal,
): Promise<GameView> {
  const clock = game.clock && {
    left: Math.max(0, left - RESERVE_MS),
    increment: game.clock.increment * 1000,
  };
  return call("play", { kind: "choose", game: game.game, level, rating, seed: seedOf(game), clock }, signal);
}
