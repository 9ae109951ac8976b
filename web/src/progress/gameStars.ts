import type { Result } from "@/session/results";

export const MOST_STARS = 3;
/** What a win earns even with a hint or an undo. */
export const WIN_STARS = 2;

export function starsFor({ score, helped, isPlayedOut }: Result): number {
  return score === 1 ? (helped ? WIN_STARS : MOST_STARS) : Number(isPlayedOut);
}
