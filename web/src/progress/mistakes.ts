import type { ReasonTheme, Square } from "@/api/types";
import { progress, readAll, stamp } from "./progress";
import { daysUntil, nextRepetition, type Scheduled } from "./schedule";

/** A move that a review found fault with. */
export interface Mistake {
  /** The board string before the move. */
  position: string;
  played: Square;
  best: Square;
  loss: number;
  exact: boolean;
  kind: string;
  theme: ReasonTheme;
}

export interface KeptMistake extends Mistake, Scheduled {}

/** Keeps new mistakes for practice. One that is known already keeps its schedule. */
export async function addMistakes(mistakes: readonly Mistake[]): Promise<void> {
  const known = await readAll("mistake");
  const fresh = mistakes.filter(({ position }) => !known.has(position));
  const kept = fresh.map(({ position, played, best, loss, exact, kind, theme }): [string, KeptMistake] => [
    `mistake/${position}`,
    { ...stamp(), position, played, best, loss, exact, kind, theme },
  ]);
  if (kept.length > 0) await progress.putMany(kept);
}

/** Those to practise today, the costliest first. */
export function dueMistakes(all: Iterable<KeptMistake>): KeptMistake[] {
  return [...all].filter((mistake) => daysUntil(mistake) <= 0).sort((a, b) => b.loss - a.loss);
}

/** Sets the day on which a mistake comes back, and resolves to the days until then. */
export async function reschedule(mistake: KeptMistake, right: boolean): Promise<number> {
  const repetition = await nextRepetition(mistake, right);
  const kept: KeptMistake = { ...mistake, ...stamp(), repetition };
  await progress.put(`mistake/${mistake.position}`, kept);
  return daysUntil(kept);
}
