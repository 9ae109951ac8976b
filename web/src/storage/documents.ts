import type { Store } from "./store";
import { stores } from "./stores";

/** A feature's own part of the `documents` store, whose keys are `FEATURE/KEY`. */
export function documents<T>(feature: string): Store<T> {
  const shared = stores.documents as Store<T>;
  const prefix = `${feature}/`;
  const entries = async (within = ""): Promise<[string, T][]> =>
    (await shared.entries(prefix + within)).map(([key, value]) => [key.slice(prefix.length), value]);
  return {
    get: (key) => shared.get(prefix + key),
    entries,
    all: async () => (await entries()).map(([, value]) => value),
    put: (key, value) => shared.put(prefix + key, value),
    putMany: (many) => shared.putMany(many.map(([key, value]) => [prefix + key, value])),
    update: (key, change) => shared.update(prefix + key, change),
    remove: (key) => shared.remove(prefix + key),
    subscribe: (listener) =>
      shared.subscribe((change) => {
        const keys = change.keys.filter((key) => key.startsWith(prefix));
        if (keys.length > 0 || change.isRecovery)
          listener({ ...change, keys: keys.map((key) => key.slice(prefix.length)) });
      }),
  };
}
