import { games } from "@/storage/games";
import { useStored } from "@/storage/useStored";

/** A game with no move for this long is not being played now. */
const LIVE_MS = 30 * 60_000;

/** Whether this browser has a seat in a live online game, which the engine must stay out of. */
export function useLiveOnline(): boolean | undefined {
  const isLive = async (): Promise<boolean> =>
    (await games.all()).some(
      ({ source, result, players, updatedAt }) =>
        source === "online" &&
        !result &&
        (players.black.me || players.white.me) &&
        Date.now() - updatedAt < LIVE_MS,
    );
  return useStored(games, isLive, []).value;
}
