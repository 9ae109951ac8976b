import { setLessonsApart } from "@/progress/merge";
import { type Contents, isObject } from "@/storage/backup";
import type { StoreName } from "@/storage/database";
import type { SavedGame } from "@/storage/games";
import type { Store } from "@/storage/store";
import { stores } from "@/storage/stores";
import { isSoundDocument, mergeDocument } from "./documents";
import { mergeGame, placeGames } from "./games";
import { isSoundGame } from "./soundGame";

export interface Restored {
  /** How many values of each store were added or changed. */
  taken: Record<StoreName, number>;
  damaged: number;
  isStored: boolean;
}

const IS_SOUND: Record<StoreName, (key: string, value: unknown) => boolean> = {
  games: (key, value) => isSoundGame(value) && isObject(value) && value.id === key,
  settings: (key, value) => key !== "unplayed-game" || value === null || isSoundGame(value),
  documents: isSoundDocument,
};

/** Adds a backup to what is here. Each kind of thing has its own way to make one of two. */
export async function restore(contents: Contents): Promise<Restored> {
  const restored: Restored = { taken: { games: 0, settings: 0, documents: 0 }, damaged: 0, isStored: true };
  const bring = async <T>(
    name: StoreName,
    place: (here: Map<string, T>, sound: [string, T][]) => [string, T | undefined][],
    merge: (here: T, brought: T, key: string) => T,
  ): Promise<void> => {
    const store = stores[name] as Store<T | undefined>;
    const here = new Map((await store.entries()) as [string, T][]);
    const sound = contents[name].filter(([key, value]) => IS_SOUND[name](key, value)) as [string, T][];
    const merged = (key: string, old?: T, value?: T): T | undefined =>
      old === undefined || value === undefined ? value : merge(old, value, key);
    const news = place(here, sound).filter(
      ([key, value]) => JSON.stringify(merged(key, here.get(key), value)) !== JSON.stringify(here.get(key)),
    );
    const writes = await Promise.all([
      store.putMany(news.filter(([key]) => !here.has(key))),
      // Another tab may be changing these, so each is merged again as it is written.
      ...news
        .filter(([key]) => here.has(key))
        .map(([key, value]) => store.update(key, (old) => merged(key, old, value))),
    ]);
    restored.isStored &&= !writes.includes(false);
    restored.taken[name] = news.filter(([, value]) => value !== undefined).length;
    restored.damaged += contents[name].length - sound.length;
  };
  await bring<SavedGame>(
    "games",
    (here, sound) =>
      placeGames(
        here,
        sound.map(([, game]) => game),
      ),
    mergeGame,
  );
  await bring("documents", setLessonsApart, mergeDocument);
  await bring(
    "settings",
    (_, sound) => sound,
    (_, brought) => brought,
  );
  return restored;
}
