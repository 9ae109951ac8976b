import { signal } from "@preact/signals";
import { playing } from "@/session";
import { setting } from "@/storage/settings";

const SEASONED = "seasoned";

/** Null until the player uses the switch. */
export const coachChoice = setting<boolean | null>("coach-on", null, [true, false]);

/** Whether the player is past their first games. `useFirstGames` finds out, once the coach has loaded. */
export const isSeasoned = signal(remembered(() => localStorage.getItem(SEASONED)) === "yes");

export function becomeSeasoned(): void {
  isSeasoned.value = true;
  remembered(() => localStorage.setItem(SEASONED, "yes"));
}

/** The note only saves counting the games again, so blocked storage loses nothing. */
function remembered<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export function isCoachedGame(): boolean {
  return playing.game.value?.coached === true;
}

/** Whether the player asked for the coach, with the switch or by a lesson. */
export function isAskedFor(): boolean {
  return coachChoice.value === true || isCoachedGame();
}

/** A newcomer's coach joins after the first move, so that the first screen does not wait for it. */
export function isCoaching(): boolean {
  const game = playing.game.value;
  const isUnderWay = game?.source === "computer" && game.game.moves !== "";
  return isAskedFor() || (coachChoice.value === null && !isSeasoned.value && isUnderWay);
}
