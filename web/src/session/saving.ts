import { games, type SavedGame, supersedes } from "@/storage/games";
import { setting } from "@/storage/settings";

/** The game that was last played in any tab, which is the one that a new tab opens. */
const currentId = setting("current-game", "");
/** A game joins the library with a person's first move; until then it is kept here. */
const unplayed = setting<SavedGame | null>("unplayed-game", null);

const TAB_KEY = "gusheh-game";

/** A game's id, or all of it while it is unplayed. */
type Bookmark = string | SavedGame;

export function keep(game: SavedGame, isPlayed: boolean): void {
  markForTab(game, isPlayed);
  if (!isPlayed) {
    unplayed.value = game;
    return;
  }
  void games.update(game.id, (stored) => (stored && supersedes(stored, game) ? stored : game));
  if (currentId.value !== game.id) currentId.value = game.id;
  if (unplayed.value) unplayed.value = null;
}

/** This tab's own game, or else the last one of any tab. */
export async function lastGame(): Promise<{ game: SavedGame; isPlayed: boolean } | undefined> {
  for (const mark of [tabsMark(), unplayed.value, currentId.value]) {
    if (!mark) continue;
    // Another tab may have moved in a game that was unplayed here.
    const played = await games.get(typeof mark === "string" ? mark : (mark.id ?? ""));
    if (played) return { game: played, isPlayed: true };
    if (typeof mark !== "string" && mark.game) return { game: mark, isPlayed: false };
  }
  return undefined;
}

export function markForTab(game: SavedGame, isPlayed: boolean): void {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(isPlayed ? game.id : game));
  } catch {
    // Where storage is blocked, a banner already says that a reload loses the game.
  }
}

function tabsMark(): Bookmark | null {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "null");
  } catch {
    return null;
  }
}
