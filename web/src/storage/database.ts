import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";

export const STORE_NAMES = ["games", "settings", "documents"] as const;
export type StoreName = (typeof STORE_NAMES)[number];

const VERSION = 1;

/** Why changes are being kept in memory only. */
export const storageProblem = signal<"blocked" | "full" | "outdated" | null>(null);

let connection: Promise<IDBPDatabase> | undefined;

export function database(): Promise<IDBPDatabase> {
  connection ??= open();
  return connection;
}

async function open(): Promise<IDBPDatabase> {
  const opened = await openDB("gusheh", VERSION, {
    upgrade(fresh, oldVersion) {
      if (oldVersion < 1) for (const name of STORE_NAMES) fresh.createObjectStore(name);
    },
    // A later release in another tab is waiting to upgrade.
    blocking() {
      opened.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  });
  return opened;
}

export function noteFailure(cause: unknown): void {
  const name = cause instanceof DOMException ? cause.name : "";
  storageProblem.value =
    name === "QuotaExceededError" ? "full" : name === "VersionError" ? "outdated" : "blocked";
}
