import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { forgetSides } from "@/progress/sides";
import { Collection } from "@/records/collection";
import { ifStored } from "@/storage/claim";
import { games, type SavedGame } from "@/storage/games";
import { stores } from "@/storage/stores";
import { toast } from "@/ui";

export interface Added {
  /** Each game that was given, as My games now has it. */
  kept: SavedGame[];
  added: SavedGame[];
  /** How many that were here gained names, an event or a date. */
  completed: number;
  /** False if only memory holds the changes. */
  isStored: boolean;
  /** Puts the library back as it was. */
  undo(): Promise<boolean>;
}

/** Stores the games that the library lacks. Each batch is one file's. */
export async function addGames(batches: SavedGame[][]): Promise<Added> {
  const known = await games.all();
  const [collection, before] = [new Collection(known), new Map(known.map((game) => [game.id, game]))];
  const kept = batches.flatMap((batch) => collection.take(batch));
  const changed = [...collection.changes.values()].flatMap((game) => game ?? []);
  const added = changed.filter(({ id }) => !before.has(id));
  const isStored = changed.length === 0 || (await stores.games.putMany([...collection.changes]));
  const undo = (): Promise<boolean> =>
    stores.games.putMany([...collection.changes.keys()].map((id) => [id, before.get(id)]));
  return { kept, added, completed: changed.length - added.length, isStored, undo };
}

/** Adds one game and shows it. False if only memory holds it. */
export async function saveAndOpen(game: SavedGame): Promise<boolean> {
  const isStillHere = noteScreen();
  const { kept, added, isStored } = await addGames([[game]]);
  toast(isStored ? t(added[0] ? "games-added" : "games-known", { count: 1 }) : t("games-not-stored"));
  if (kept[0] && isStillHere()) navigate(href("games", kept[0].id), { replace: true });
  return isStored;
}

/** Stores a game's edited details. Moves that another tab made meanwhile stay, and so does the result that they gave. */
export async function editGame(edited: SavedGame): Promise<void> {
  const { players, event, round, date, editedAt } = edited;
  await games.update(edited.id, (stored = edited) =>
    stored.updatedAt === edited.updatedAt ? edited : { ...stored, players, event, round, date, editedAt },
  );
  toast(ifStored(t("details-saved")));
}

export async function deleteGames(ids: string[]): Promise<void> {
  // Read afresh, since another tab may have moved since the list was drawn.
  const wanted = new Set(ids);
  const removed = (await games.entries()).filter(([id]) => wanted.has(id));
  // Writing undefined removes a key, and so they all go in one transaction.
  await stores.games.putMany(removed.map(([id]) => [id, undefined]));
  const recallSides = await forgetSides(wanted);
  toast(ifStored(t("games-deleted", { count: removed.length })), {
    label: t("app-undo"),
    run: () => void recallSides().then(() => games.putMany(removed)),
  });
}
