import { playing } from "@/session";
import { setting } from "@/storage/settings";

export const coachOn = setting("coach-on", false);

export function isCoachedGame(): boolean {
  return playing.game.value?.coached === true;
}

export function isCoaching(): boolean {
  return coachOn.value || isCoachedGame();
}
