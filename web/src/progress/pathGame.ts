import { computerOf } from "@/session/options";
import { isWholeGame } from "@/session/results";
import type { SavedGame } from "@/storage/games";
import { setting } from "@/storage/settings";

/** The animal that the path last sent the player to. */
export const pathOpponent = setting<string>("path-opponent", "");

/** Whether the path, and not the next animal, is the way on from this game. */
export function isPathGame(game: SavedGame | null): boolean {
  return Boolean(game && isWholeGame(game) && String(computerOf(game)?.level) === pathOpponent.value);
}
