import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

export const STORE_NAMES = ["games", "settings", "documents"] as const;
export type StoreName = (typeof STORE_NAMES)[number];

const VERSION = 1;
/** A connection that is silent for this long is taken for dead. A new one gets longer, for a large write. */
const PATIENCE_MS = { opening: 8000, old: 5000, fresh: 60_000, ended: 2000 };

type Work<Mode extends IDBTransactionMode, T> = (
  store: IDBPObjectStore<unknown, [StoreName], StoreName, Mode>,
) => Promise<T>;

let connection: Promise<IDBPDatabase> | undefined;

/**
 * Runs `work` in one transaction. On iOS a connection dies in a background tab without an event, so after a
 * failure the work is done again on a new one.
 */
export async function transact<Mode extends IDBTransactionMode, T>(
  name: StoreName,
  mode: Mode,
  work: Work<Mode, T>,
): Promise<T> {
  const attempt = async (patience: number): Promise<T> => {
    connection ??= within(PATIENCE_MS.opening, open());
    const used = connection;
    try {
      const transaction = (await used).transaction(name, mode);
      const worked = (async () => work(transaction.objectStore(name)))();
      // Half of the work must not stay, since all of it may be done again.
      worked.catch(() => transaction.abort()).catch(() => {});
      const done = Promise.all([worked, transaction.done]);
      return (await within(patience, done, () => transaction.abort()))[0];
    } catch (cause) {
      if (connection === used && !isFull(cause)) forget();
      throw cause;
    }
  };
  if (!connection) return attempt(PATIENCE_MS.fresh);
  return attempt(PATIENCE_MS.old).catch((cause: unknown) =>
    isFull(cause) ? Promise.reject(cause) : attempt(PATIENCE_MS.fresh),
  );
}

export function isFull(cause: unknown): boolean {
  return cause instanceof DOMException && cause.name === "QuotaExceededError";
}

async function open(): Promise<IDBPDatabase> {
  const opened = await openDB("gusheh", VERSION, {
    upgrade(fresh, oldVersion) {
      if (oldVersion < 1) for (const name of STORE_NAMES) fresh.createObjectStore(name);
    },
    // A later release in another tab is waiting to upgrade. The next transaction finds this closed.
    blocking: () => opened.close(),
  });
  return opened;
}

function forget(): void {
  connection?.then((dead) => dead.close()).catch(() => {});
  connection = undefined;
}

/** `cancel` throws when the work has already ended. In a tab that has just woken, word of that is on its way. */
function within<T>(patience: number, work: Promise<T>, cancel?: () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new DOMException("the database did not answer", "TimeoutError"));
    const timer = setTimeout(() => {
      try {
        cancel?.();
        giveUp();
      } catch {
        setTimeout(giveUp, PATIENCE_MS.ended);
      }
    }, patience);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
