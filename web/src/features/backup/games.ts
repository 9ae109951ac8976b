import { Collection, fuller } from "@/records/collection";
import { differByEdit, type SavedGame, supersedes } from "@/storage/games";

/** What to write so that the backup's games are here, each once. Undefined removes a copy. */
export function placeGames(
  here: Map<string, SavedGame>,
  brought: SavedGame[],
): [string, SavedGame | undefined][] {
  const placed = brought.map((game) => {
    const known = here.get(game.id);
    return known && haveParted(known, game) ? { ...game, id: `${game.id}-${game.updatedAt}` } : game;
  });
  const ids = new Set(placed.map(({ id }) => id));
  const others = new Collection([...here.values()].filter(({ id }) => !ids.has(id)));
  others.take(placed.filter(({ id }) => !here.has(id)));
  const versions = placed.filter(({ id }) => here.has(id));
  return [...others.changes, ...versions.map((game): [string, SavedGame] => [game.id, game])];
}

export function mergeGame(here: SavedGame, brought: SavedGame): SavedGame {
  if (here.source === "import" && !differByEdit(here, brought)) return fuller(here, brought);
  return supersedes(brought, here) ? brought : here;
}

/** Whether two devices went different ways in one game, so that neither copy holds the other. */
function haveParted(one: SavedGame, other: SavedGame): boolean {
  if (one.source === "online" || differByEdit(one, other)) return false;
  const [kept, lost] = supersedes(other, one) ? [other, one] : [one, other];
  if (lost.result) return lost.game.moves !== kept.game.moves || lost.result.winner !== kept.result?.winner;
  return !(kept.game.moves + (kept.undone ?? "")).startsWith(lost.game.moves);
}
