import type { IDBPObjectStore } from "idb";
import { database, noteFailure, type StoreName, storageProblem } from "./database";

export interface Change {
  keys: string[];
  fromOtherTab: boolean;
}

/** Values by key. A write resolves to false when it could be kept in memory only. */
export interface Store<T> {
  get(key: string): Promise<T | undefined>;
  entries(prefix?: string): Promise<[string, T][]>;
  all(): Promise<T[]>;
  put(key: string, value: T): Promise<boolean>;
  putMany(entries: [string, T][]): Promise<boolean>;
  /** Reads and writes in one transaction. Returning undefined removes the key. */
  update(key: string, change: (old: T | undefined) => T | undefined): Promise<boolean>;
  remove(key: string): Promise<boolean>;
  subscribe(listener: (change: Change) => void): () => void;
}

type Writable = IDBPObjectStore<unknown, [StoreName], StoreName, "readwrite">;
type Edits<T> = Map<string, T | undefined>;

const storesWithUnsaved = new Set<StoreName>();

export function openStore<T>(name: StoreName): Store<T> {
  /** What the disk refused. It is offered again with each later write. */
  const unsaved: Edits<T> = new Map();
  const listeners = new Set<(change: Change) => void>();
  const otherTabs = new BroadcastChannel(`gusheh-${name}`);
  const notify = (change: Change): void => {
    for (const listener of listeners) listener(change);
  };
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => notify({ keys: data, fromOtherTab: true });

  let lastWrite: Promise<unknown> = Promise.resolve();

  async function read(key: string, store?: Writable): Promise<T | undefined> {
    if (unsaved.has(key)) return unsaved.get(key);
    if (store) return store.get(key);
    return database()
      .then((opened) => opened.get(name, key))
      .catch(noteFailure);
  }

  async function commit(plan: (store?: Writable) => Promise<Edits<T>>): Promise<boolean> {
    let edits: Edits<T> | undefined;
    try {
      const { store, done } = (await database()).transaction(name, "readwrite");
      const apply = async (): Promise<unknown> => {
        edits = await plan(store);
        const all = [...new Map([...unsaved, ...edits])];
        return Promise.all(
          all.map(async ([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key))),
        );
      };
      await Promise.all([apply(), done]);
      otherTabs.postMessage([...unsaved.keys(), ...(edits?.keys() ?? [])]);
      unsaved.clear();
      if (storesWithUnsaved.delete(name) && storesWithUnsaved.size === 0) storageProblem.value = null;
    } catch (cause) {
      edits ??= await plan();
      for (const [key, value] of edits) unsaved.set(key, value);
      storesWithUnsaved.add(name);
      noteFailure(cause);
    }
    notify({ keys: [...(edits?.keys() ?? [])], fromOtherTab: false });
    return !storesWithUnsaved.has(name);
  }

  function write(plan: (store?: Writable) => Promise<Edits<T>>): Promise<boolean> {
    const written = lastWrite.then(() => commit(plan));
    lastWrite = written.catch(console.error);
    return written;
  }

  async function entries(prefix = ""): Promise<[string, T][]> {
    await lastWrite;
    const found: Edits<T> = new Map();
    try {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const { store } = (await database()).transaction(name);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      for (const [index, key] of keys.entries()) found.set(String(key), values[index]);
    } catch (cause) {
      noteFailure(cause);
    }
    for (const [key, value] of unsaved) if (key.startsWith(prefix)) found.set(key, value);
    return [...found].filter((entry): entry is [string, T] => entry[1] !== undefined);
  }

  return {
    get: (key) => lastWrite.then(() => read(key)),
    entries,
    all: async () => (await entries()).map(([, value]) => value),
    put: (key, value) => write(async () => new Map([[key, value]])),
    putMany: (many) => write(async () => new Map(many)),
    update: (key, change) => write(async (store) => new Map([[key, change(await read(key, store))]])),
    remove: (key) => write(async () => new Map([[key, undefined]])),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
