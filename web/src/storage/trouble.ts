import { signal } from "@preact/signals";
import { pause } from "@/api/transport";
import { isFull, type StoreName } from "./database";

const RETRY_MS = 3000;

/** Why changes are being kept in memory only, or what is stored cannot be read. */
export const storageProblem = signal<"blocked" | "full" | "outdated" | null>(null);

/** The stores that have failed, each with a way to try again. */
const failing = new Map<StoreName, () => Promise<unknown>>();
let isRetrying = false;

export function noteFailure(store: StoreName, cause: unknown, retry: () => Promise<unknown>): void {
  const isOutdated = cause instanceof DOMException && cause.name === "VersionError";
  storageProblem.value = isFull(cause) ? "full" : isOutdated ? "outdated" : "blocked";
  failing.set(store, retry);
  if (!isRetrying) void keepTrying();
}

export function noteSuccess(store: StoreName): void {
  failing.delete(store);
  if (failing.size === 0) storageProblem.value = null;
}

async function keepTrying(): Promise<void> {
  isRetrying = true;
  while (failing.size > 0) {
    await pause(RETRY_MS);
    await Promise.allSettled([...failing.values()].map((retry) => retry()));
  }
  isRetrying = false;
}
