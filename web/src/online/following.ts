import { signal } from "@preact/signals";
import { pause } from "@/api/transport";
import type { OnlineGame } from "@/api/types";
import { playSound } from "@/board/sounds";
import { keep } from "./keeping";
import { tokenFor } from "./player";
import { ask, gamePath, hasCode } from "./requests";
import { closeSeat, seats, seatsToFollow } from "./seats";

export const REFRESH_MS = 4000;

/** When any tab last heard how each game stands. The seat of a game that is not here may be out of date. */
export const heardAt = signal<Record<string, number>>({});

const otherTabs = new BroadcastChannel("gusheh-online-heard");
otherTabs.onmessage = ({ data }: MessageEvent<string>) => noteHeard(data);

function noteHeard(id: string): void {
  heardAt.value = { ...heardAt.peek(), [id]: Date.now() };
}

/** Keeps what the server said of a game, and rings if that needs a player who is looking elsewhere. */
export async function hear(game: OnlineGame): Promise<void> {
  if ((await keep(game)) && document.hidden) playSound("bell");
  if (!game.you) return;
  noteHeard(game.id);
  otherTabs.postMessage(game.id);
}

async function askAfter(id: string, signal: AbortSignal): Promise<OnlineGame | null> {
  try {
    const game = await ask<OnlineGame>(gamePath(id), { token: await tokenFor(id), signal });
    await hear(game);
    if (!game.you && game.status !== "waiting") await closeSeat(id);
    return game;
  } catch (error) {
    if (!hasCode(error, "no-game")) throw error;
    await closeSeat(id);
    return null;
  }
}

/** This browser's unfinished games, newest first. Those that ended meanwhile are kept on the way. */
export async function gamesInPlay(signal: AbortSignal): Promise<OnlineGame[]> {
  const open = (await seats.entries()).filter(([, seat]) => !seat.closed);
  return (await Promise.all(open.map(([id]) => askAfter(id, signal))))
    .flatMap((game) => (game?.you && ["waiting", "playing"].includes(game.status) ? game : []))
    .sort((a, b) => b.created_ms - a.created_ms);
}

/** Keeps the seats up to date until `signal` aborts. It asks only after games of which no tab has just heard. */
export async function followSeats(signal: AbortSignal): Promise<never> {
  for (;;) {
    const due = (await seatsToFollow()).filter(
      ([id]) => Date.now() - (heardAt.peek()[id] ?? 0) >= REFRESH_MS,
    );
    // The page in view reports a lost connection, and the next round tries again.
    await Promise.allSettled(due.map(([id]) => askAfter(id, signal)));
    await pause(REFRESH_MS, signal);
  }
}
