import { useStored } from "@/storage/useStored";
import { progress, type Stamped, stamp, today } from "./progress";

/** How many moves the next line to count has, and the most that were ever counted rightly. */
export interface CountingLevel extends Stamped {
  length: number;
  best: number;
}

/** The most puzzles solved in one run, and the seed that names that run. */
export interface BestRun extends Stamped {
  best: number;
  seed: number;
}

/** An ending that was won against the solver, with the widest margin so far. */
export interface WonEnding extends Stamped {
  best: number;
}

const FIRST_LEVEL: CountingLevel = { version: 1, updatedAt: 0, length: 1, best: 0 };

export async function readCounting(): Promise<CountingLevel> {
  return ((await progress.get("counting")) as CountingLevel | undefined) ?? FIRST_LEVEL;
}

/** A right count makes the next line a move longer, and a wrong one a move shorter. */
export async function recordCount(length: number, isRight: boolean, longest: number): Promise<void> {
  const next = Math.min(longest, Math.max(1, length + (isRight ? 1 : -1)));
  const now = stamp();
  await progress.update("counting", (old) => {
    const best = Math.max(((old as CountingLevel | undefined) ?? FIRST_LEVEL).best, isRight ? length : 0);
    return { ...now, length: next, best };
  });
  if (isRight) await noteDrill(`counting-${now.updatedAt}`);
}

export function useBestRun(): BestRun | undefined {
  return useStored(progress, async () => (await progress.get("run")) as BestRun | undefined, []).value;
}

export function recordRun(seed: number, solved: number): Promise<boolean> {
  return keepBest<BestRun>("run", { ...stamp(), best: solved, seed });
}

export async function recordEnding(id: string, margin: number): Promise<void> {
  await keepBest<WonEnding>(`ending/${id}`, { ...stamp(), best: margin });
  await noteDrill(`ending-${id}-${today()}`);
}

/** Dates a finished drill, once for each name. */
export function noteDrill(name: string): Promise<boolean> {
  return progress.update(`drill/${name}`, (old) => old ?? stamp());
}

/** The higher best. Of two equal ones, that which was reached first. */
export function higher<T extends Stamped & { best: number }>(here: T, brought: T): T {
  const lead = brought.best - here.best || here.updatedAt - brought.updatedAt;
  return lead > 0 ? brought : here;
}

function keepBest<T extends Stamped & { best: number }>(key: string, fresh: T): Promise<boolean> {
  return progress.update(key, (old) => (old ? higher(old as T, fresh) : fresh));
}
