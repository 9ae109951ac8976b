import { type StoreName, transact } from "./database";
import { noteFailure, noteSuccess } from "./trouble";

export interface Change {
  keys: string[];
  fromOtherTab: boolean;
  /** The store can be read again, so any key may differ from what was last seen. */
  isRecovery?: boolean;
}

/** Values by key. A write resolves to false when it could be kept in memory only. */
export interface Store<T> {
  get(key: string): Promise<T | undefined>;
  entries(prefix?: string): Promise<[string, T][]>;
  all(): Promise<T[]>;
  put(key: string, value: T): Promise<boolean>;
  putMany(entries: [string, T][]): Promise<boolean>;
  /** Reads and writes in one transaction. Returning undefined removes the key. `change` may run more than once. */
  update(key: string, change: (old: T | undefined) => T | undefined): Promise<boolean>;
  remove(key: string): Promise<boolean>;
  subscribe(listener: (change: Change) => void): () => void;
}

export interface WholeStore<T> extends Store<T> {
  /** As `entries`, and says whether the disk could be read or these are only what is in memory. */
  read(prefix?: string): Promise<{ entries: [string, T][]; isWhole: boolean }>;
}

/**
 * No edit replaces a stored value that could not be read: an update waits as a function, and a value that was
 * worked out from a failed read, such as a newcomer's rating, only fills a gap.
 */
type Edit<T> =
  { value: T | undefined; fillsGap?: boolean } | { change: (old: T | undefined) => T | undefined };

function applied<T>(edit: Edit<T> | undefined, old: T | undefined): T | undefined {
  if (!edit) return old;
  if ("value" in edit) return edit.fillsGap ? (old ?? edit.value) : edit.value;
  try {
    return edit.change(old);
  } catch (fault) {
    // It would otherwise pass for a fault of the disk, and fail every later write too.
    console.error(fault);
    return old;
  }
}

function followed<T>(first: Edit<T> | undefined, second: Edit<T>): Edit<T> {
  return !first || "value" in second ? second : { change: (old) => applied(second, applied(first, old)) };
}

export function openStore<T>(name: StoreName): WholeStore<T> {
  /** What the disk refused. It is offered again with each later write, and every few seconds. */
  const unsaved = new Map<string, Edit<T>>();
  const listeners = new Set<(change: Change) => void>();
  const otherTabs = new BroadcastChannel(`gusheh-${name}`);
  const notify = (change: Change): void => {
    for (const listener of listeners) listener(change);
  };
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => notify({ keys: data, fromOtherTab: true });

  let lastWrite: Promise<unknown> = Promise.resolve();
  let missedReads = false;
  const fail = (cause: unknown): undefined => void noteFailure(name, cause, () => write([]));
  const failRead = (cause: unknown): undefined => {
    missedReads = true;
    fail(cause);
  };

  async function commit(edits: [string, Edit<T>][]): Promise<boolean> {
    const all = new Map(unsaved);
    for (const [key, edit] of edits) all.set(key, followed(all.get(key), edit));
    const keys = edits.map(([key]) => key);
    try {
      await transact(name, "readwrite", async (store) => {
        const save = async ([key, edit]: [string, Edit<T>]): Promise<unknown> => {
          const isOutright = "value" in edit && !edit.fillsGap;
          const value = applied(edit, isOutright ? undefined : await store.get(key));
          return value === undefined ? store.delete(key) : store.put(value, key);
        };
        await Promise.all([...all].map(save));
      });
    } catch (cause) {
      for (const [key, edit] of all) unsaved.set(key, edit);
      fail(cause);
      if (keys.length > 0) notify({ keys, fromOtherTab: false });
      return false;
    }
    unsaved.clear();
    noteSuccess(name);
    otherTabs.postMessage([...all.keys()]);
    notify({ keys: [...all.keys()], fromOtherTab: false, isRecovery: missedReads });
    missedReads = false;
    return true;
  }

  function write(edits: [string, Edit<T>][]): Promise<boolean> {
    const written = lastWrite.then(() => commit(edits));
    lastWrite = written.catch(console.error);
    return written;
  }

  async function get(key: string): Promise<T | undefined> {
    await lastWrite;
    const edit = unsaved.get(key);
    return applied(edit, await transact(name, "readonly", (store) => store.get(key)).catch(failRead));
  }

  async function read(prefix = ""): Promise<{ entries: [string, T][]; isWhole: boolean }> {
    await lastWrite;
    const edits = [...unsaved].filter(([key]) => key.startsWith(prefix));
    const stored = await transact(name, "readonly", (store) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      return Promise.all([store.getAllKeys(range), store.getAll(range)]);
    }).catch(failRead);
    const [keys, values] = stored ?? [[], []];
    const found = new Map<string, T | undefined>(keys.map((key, index) => [String(key), values[index]]));
    for (const [key, edit] of edits) found.set(key, applied(edit, found.get(key)));
    const entries = [...found].filter((entry): entry is [string, T] => entry[1] !== undefined);
    return { entries, isWhole: stored !== undefined };
  }

  function putMany(many: [string, T][]): Promise<boolean> {
    // A setting is chosen outright, whatever was read.
    const fillsGap = missedReads && name !== "settings";
    return write(many.map(([key, value]) => [key, { value, fillsGap }]));
  }

  return {
    get,
    read,
    entries: async (prefix) => (await read(prefix)).entries,
    all: async () => (await read()).entries.map(([, value]) => value),
    put: (key, value) => putMany([[key, value]]),
    putMany,
    update: (key, change) => write([[key, { change }]]),
    remove: (key) => write([[key, { value: undefined }]]),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
