import { documents } from "@/storage/documents";
import { games } from "@/storage/games";

/** How a game stands for its player. After the end, they may be `asked` for a rematch or be `asking` for one. */
export type Phase = "waiting" | "my-turn" | "their-turn" | "over" | "asked" | "asking";

/** This browser's place in a game, stored under the game's id. */
export interface Seat {
  /** A matched game has none: it belongs to the player, whose secret may be replaced. */
  token?: string;
  /** The game is over and was put into My games, or else it is out of reach and has no `phase`. */
  closed?: boolean;
  phase?: Phase;
  /** The moves that were last put into My games. */
  moves?: string;
  updatedAt?: number;
}

export const seats = documents<Seat>("online");

/** A game with no move for this long is not being played now. */
const LIVE_MS = 30 * 60_000;
/** How long after a game its opponent may still think of a rematch. */
const AFTERMATH_MS = 20 * 60_000;

/** The game's id in My games. */
export function savedId(id: string): string {
  return `online-${id}`;
}

/** Takes the seat that the server has given this device's player. */
export function holdSeat(id: string): Promise<boolean> {
  return seats.update(id, (old) => (old?.phase ? old : {}));
}

/** Stops asking after a game. The token stays, since this address may serve that game's data folder again. */
export function closeSeat(id: string): Promise<boolean> {
  return seats.update(id, (old) => old && { token: old.token, closed: true });
}

/** The seats whose games may bring news, the last changed first. */
export async function seatsToFollow(): Promise<[string, Seat][]> {
  const all = (await seats.entries()).sort(([, a], [, b]) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0));
  return all.filter(([, { closed, phase, updatedAt = 0 }], place) => {
    if (!closed || phase === "asked" || phase === "asking") return true;
    return place === 0 && Date.now() - updatedAt < AFTERMATH_MS;
  });
}

/** Whether this browser has a seat in a live online game, which the engine must stay out of. */
export async function isPlayingOnline(): Promise<boolean> {
  const closed = (await seats.entries()).flatMap(([id, seat]) => (seat.closed ? savedId(id) : []));
  return (await games.all()).some(
    ({ id, source, result, players, updatedAt }) =>
      source === "online" &&
      !result &&
      (players.black.me || players.white.me) &&
      Date.now() - updatedAt < LIVE_MS &&
      !closed.includes(id),
  );
}
