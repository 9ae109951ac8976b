import { type Contents, isObject } from "@/storage/backup";
import { STORE_NAMES, type StoreName } from "@/storage/database";
import { stores } from "@/storage/stores";
import { isSoundGame } from "./soundGame";

export interface Restored {
  /** How many values of each store came from the backup. */
  taken: Record<StoreName, number>;
  damaged: number;
  isStored: boolean;
}

/** All that the browser keeps, with what a full disk has left in memory. */
export async function gather(): Promise<Contents> {
  const { games, settings, documents } = stores;
  return {
    games: await games.entries(),
    settings: await settings.entries(),
    documents: await documents.entries(),
  };
}

const IS_SOUND: Record<StoreName, (key: string, value: unknown) => boolean> = {
  games: (key, value) => isSoundGame(value) && isObject(value) && value.id === key,
  settings: (key, value) => key !== "unplayed-game" || value === null || isSoundGame(value),
  documents: (_, value) => value !== null,
};

/** Adds a backup to what is here. Nothing is removed, and of two versions of one thing the later stays. */
export async function restore(contents: Contents): Promise<Restored> {
  const restored: Restored = { taken: { games: 0, settings: 0, documents: 0 }, damaged: 0, isStored: true };
  for (const name of STORE_NAMES) {
    const store = stores[name];
    const sound = contents[name].filter(([key, value]) => IS_SOUND[name](key, value));
    const here = new Map(await store.entries());
    const wins = (value: unknown, old: unknown): boolean =>
      old === undefined || name === "settings" || changedAt(value) > changedAt(old);
    const taken = sound.filter(([key, value]) => wins(value, here.get(key)));
    const writes = [
      store.putMany(taken.filter(([key]) => !here.has(key))),
      // Another tab may be changing these, so each is compared again as it is written.
      ...taken
        .filter(([key]) => here.has(key))
        .map(([key, value]) => store.update(key, (old) => (wins(value, old) ? value : old))),
    ];
    if ((await Promise.all(writes)).includes(false)) restored.isStored = false;
    restored.taken[name] = taken.length;
    restored.damaged += contents[name].length - sound.length;
  }
  return restored;
}

function changedAt(value: unknown): number {
  return isObject(value) && typeof value.updatedAt === "number" ? value.updatedAt : 0;
}
