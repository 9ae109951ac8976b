import { t } from "@/i18n";
import { identity } from "@/records/record";
import { ifStored } from "@/storage/claim";
import { games, type SavedGame } from "@/storage/games";
import { stores } from "@/storage/stores";
import { toast } from "@/ui";

/** Stores the games that the library lacks, and gives them. `isStored` is false if only memory holds them. */
export async function addGames(incoming: SavedGame[]): Promise<{ added: SavedGame[]; isStored: boolean }> {
  const known = new Set((await games.all()).map(identity));
  const added = incoming.filter((game) => !known.has(identity(game)));
  const isStored = added.length === 0 || (await games.putMany(added.map((game) => [game.id, game])));
  return { added, isStored };
}

export async function deleteGames(ids: string[]): Promise<void> {
  // Read afresh, since another tab may have moved since the list was drawn.
  const wanted = new Set(ids);
  const removed = (await games.entries()).filter(([id]) => wanted.has(id));
  // Writing undefined removes a key, and so they all go in one transaction.
  await stores.games.putMany(removed.map(([id]) => [id, undefined]));
  toast(ifStored(t("games-deleted", { count: removed.length })), {
    label: t("app-undo"),
    run: () => void games.putMany(removed),
  });
}
