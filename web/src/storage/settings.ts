import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { stores } from "./stores";

export interface Setting<T> {
  value: T;
  readonly signal: ReadonlySignal<T>;
}

const values = signal<Record<string, unknown>>({});

/** A stored choice. A stored value of another type, or outside `allowed`, reads as `fallback`. */
export function setting(name: string, fallback: boolean): Setting<boolean>;
export function setting<T>(name: string, fallback: T, allowed?: readonly T[]): Setting<T>;
export function setting<T>(name: string, fallback: T, allowed?: readonly T[]): Setting<T> {
  const current = computed(() => {
    const stored = values.value[name] as T;
    return (allowed ? allowed.includes(stored) : typeof stored === typeof fallback) ? stored : fallback;
  });
  return {
    signal: current,
    get value() {
      return current.value;
    },
    set value(next) {
      values.value = { ...values.peek(), [name]: next };
      edits++;
      void stores.settings.put(name, next);
    },
  };
}

let edits = 0;

/** Reads the settings, and from then on follows other tabs and restored backups. */
export async function loadSettings(): Promise<void> {
  const read = async (): Promise<void> => {
    const before = edits;
    const stored = await stores.settings.entries();
    // An edit made meanwhile is newer, and its own write reads again.
    if (edits === before) values.value = Object.fromEntries(stored);
  };
  stores.settings.subscribe(read);
  await read();
}
