import { documents } from "@/storage/documents";
import { useStored } from "@/storage/useStored";

/** What every stored part of the progress has. A restored backup keeps the later of two. */
export interface Stamped {
  version: 1;
  updatedAt: number;
}

/** Its keys are listed in `merge.ts`. */
export const progress = documents<Stamped>("learn");

export function stamp(): Stamped {
  return { version: 1, updatedAt: Date.now() };
}

/** The values under `KIND/`, by the rest of their key. */
export async function readAll<T extends Stamped>(kind: string): Promise<Map<string, T>> {
  const entries = await progress.entries(`${kind}/`);
  return new Map(entries.map(([key, value]) => [key.slice(kind.length + 1), value as T]));
}

export function useAll<T extends Stamped>(kind: string): Map<string, T> | undefined {
  return useStored(progress, () => readAll<T>(kind), [kind]).value;
}

/** Days since 1 January 1970, by the player's own calendar. */
export function today(): number {
  return dayAt(Date.now());
}

export function dayAt(time: number): number {
  const then = new Date(time);
  return Date.UTC(then.getFullYear(), then.getMonth(), then.getDate()) / 86_400_000;
}
