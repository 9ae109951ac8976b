import { pause } from "@/api/transport";
import type { PlayerRating, Seek, SeekTerms, Size } from "@/api/types";
import { ask, gamePath, hasCode } from "@/online/requests";
import { holdSeat } from "@/online/seats";
import { ladder, MY_MATCH } from "@/session/opponents";
import { isWholeGame, ratingsOn } from "@/session/results";
import { games, type Opponent } from "@/storage/games";

const RETRY_MS = 1000;

export interface Seeker {
  token: string;
  terms: SeekTerms;
  /** Aborts when the player stops waiting, which ends the seek. */
  signal: AbortSignal;
  onLink: (isUp: boolean) => void;
}

/** Waits for an opponent, through cuts and restarts of the server, and resolves to the game's id. */
export async function seekGame({ token, terms, signal, onLink }: Seeker): Promise<string> {
  let seek: Seek | undefined;
  // A request that waits would be slow to show that the line is back.
  let isUp = true;
  try {
    while (!seek?.game) {
      try {
        // The first request is not aborted, since only its reply can name the seek that must be ended.
        seek = await (seek
          ? ask<Seek>(`api/seeks/${seek.id}?wait=${isUp}`, { token, signal, patienceMs: 13_000 })
          : ask<Seek>("api/seeks", { token, body: terms, patienceMs: 6000 }));
        isUp = true;
        onLink(isUp);
      } catch (error) {
        if (!hasCode(error, "no-seek", "unreachable", "busy")) throw error;
        isUp = hasCode(error, "no-seek");
        onLink(isUp);
        if (isUp) seek = undefined;
        await pause(RETRY_MS, signal);
      }
    }
  } catch (error) {
    // If this is lost too, the server ends the seek by itself.
    if (seek) await leave(seek, token).catch(() => {});
    throw error;
  }
  await holdSeat(seek.game.id);
  signal.throwIfAborted();
  return seek.game.id;
}

/** An opponent who was found at the last moment is let go at once, and not left to wait for a first move. */
async function leave({ id }: Seek, token: string): Promise<void> {
  const { game } = await ask<Seek>(`api/seeks/${id}`, { method: "DELETE", token });
  if (!game) return;
  await ask(gamePath(game.id, "/actions"), { token, body: { action: "cancel" } }).catch(() =>
    holdSeat(game.id),
  );
}

/**
 * The computer to offer when nobody comes. The server's ratings are not on the computer's scale, so they
 * choose only once they are settled, and only where this device has no results against the computer.
 */
export async function standIn(size: Size, own?: PlayerRating, signal?: AbortSignal): Promise<Opponent> {
  const hasResults = (await games.all()).some(
    (game) => isWholeGame(game) && game.result && game.game.size === size,
  );
  if (hasResults || !own || own.provisional) return MY_MATCH;
  const { named } = await ratingsOn(size, signal);
  const gap = (level: Opponent): number => Math.abs((named[level] ?? Infinity) - own.rating);
  return ladder(size).reduce((best, level) => (gap(level) < gap(best) ? level : best));
}
