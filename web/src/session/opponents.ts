import type { Size } from "@/api/types";
import type { Opponent } from "@/storage/games";

export const TOP_LEVEL = 10;
/** They stand between levels 9 and 10. On 6x6 there is no room there, because level 9 is nearly perfect. */
export const CHARACTERS = ["bear", "elephant", "rakhsh", "dragon"] as const;
export const MY_MATCH = "match";

export function isCharacter(opponent: Opponent): boolean {
  return CHARACTERS.some((name) => name === opponent);
}

/** The opponents that play on a board, the weakest first. "My match" has no fixed place among them. */
export function ladder(size: Size): Opponent[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, ...(size === 8 ? CHARACTERS : []), TOP_LEVEL];
}

/** Who plays in place of `opponent` on a board. */
export function opponentOn(size: Size, opponent: Opponent): Opponent {
  return size === 6 && isCharacter(opponent) ? TOP_LEVEL : opponent;
}
