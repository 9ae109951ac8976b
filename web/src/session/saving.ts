import { games, type SavedGame } from "@/storage/games";
import { setting } from "@/storage/settings";

const currentId = setting("current-game", "");
/** A game joins the library with a person's first move; until then it is kept here. */
const unplayed = setting<SavedGame | null>("unplayed-game", null);

export function keep(game: SavedGame, isPlayed: boolean): void {
  if (!isPlayed) {
    unplayed.value = game;
    return;
  }
  // Of two tabs that write at once, the later change wins in both.
  void games.update(game.id, (stored) => (stored && stored.updatedAt > game.updatedAt ? stored : game));
  if (currentId.value !== game.id) currentId.value = game.id;
  if (unplayed.value) unplayed.value = null;
}

export async function lastGame(): Promise<SavedGame | undefined> {
  return unplayed.value?.game ? unplayed.value : games.get(currentId.value);
}
