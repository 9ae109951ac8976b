import type { Color, OnlineTimeControl } from "@/api/types";
import type { GameClock } from "@/storage/games";

export function newClock({ seconds, increment }: OnlineTimeControl): GameClock {
  return { seconds, increment, left: { black: seconds * 1000, white: seconds * 1000 } };
}

/** In milliseconds. A device whose time is set back gives none away. */
export function timeLeft({ left, running }: GameClock, color: Color, now = Date.now()): number {
  return Math.max(0, left[color] - (running?.color === color ? Math.max(0, now - running.since) : 0));
}

/** Charges the side whose time runs, and starts that of `next`, if anyone's. */
export function pressed(clock: GameClock, next: Color | null, now = Date.now()): GameClock {
  const left = { black: timeLeft(clock, "black", now), white: timeLeft(clock, "white", now) };
  const { seconds, increment } = clock;
  return { seconds, increment, left, ...(next && { running: { color: next, since: now } }) };
}
