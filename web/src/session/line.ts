import type { Color, Frame } from "@/api/types";
import type { SavedGame } from "@/storage/games";

export function movesMade(game: SavedGame): number {
  return game.game.moves.length / 2;
}

export function isHuman({ players }: SavedGame, color: Color | null): boolean {
  return color !== null && !players[color].level;
}

/** Where Undo leads: the last position in which a person was to move. Dealt moves stay. */
export function undoTarget(game: SavedGame, frames: readonly Frame[]): number | null {
  if (game.clock?.paused) return null;
  if (game.result?.reason === "resign" || game.result?.reason === "time") return movesMade(game);
  const turns = frames
    .slice(0, movesMade(game))
    .map(({ turn }, at) => at >= (game.game.dealt ?? 0) && isHuman(game, turn));
  return turns.includes(true) ? turns.lastIndexOf(true) : null;
}

/** Where Redo leads: the next such position, or as far as the undone moves go. */
export function redoTarget(game: SavedGame, frames: readonly Frame[]): number | null {
  const [made, end] = [movesMade(game), frames.length - 1];
  if (end <= made || game.result || game.clock?.paused) return null;
  return frames.findIndex(({ turn }, at) => at > made && (at === end || isHuman(game, turn)));
}
