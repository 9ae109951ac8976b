import { progress, type Stamped, stamp } from "./progress";

/** How far a learner is in a lesson. Steps are counted from 1. */
export interface Place extends Stamped {
  /** The step at which the lesson opens. */
  at: number;
  /** The steps that were read or solved. */
  passed: number[];
}

export async function readPlace(id: string): Promise<Place | undefined> {
  return (await progress.get(`place/${id}`)) as Place | undefined;
}

/** The first of `total` steps that is still to do, if the step `at` is taken as passed. */
export function firstOpen(passed: readonly number[], at: number, total: number): number | undefined {
  return Array.from({ length: total }, (_, index) => index + 1).find(
    (step) => step !== at && !passed.includes(step),
  );
}

export function reachStep(id: string, at: number): Promise<boolean> {
  return movePlace(id, ({ passed }) => ({ at, passed }));
}

/** A lesson is done once every step is passed, and after its last step it opens at what is left, or afresh. */
export async function passStep(id: string, step: number, total: number): Promise<void> {
  let isWhole = false;
  await movePlace(id, ({ at, passed }) => {
    const open = firstOpen(passed, step, total);
    isWhole = open === undefined;
    return { at: step === total ? (open ?? 1) : at, passed: [...new Set([...passed, step])] };
  });
  if (isWhole) await progress.update(`lesson/${id}`, (old) => old ?? stamp());
}

type Steps = Pick<Place, "at" | "passed">;

function movePlace(id: string, move: (old: Steps) => Steps): Promise<boolean> {
  const moved = (old?: Stamped): Place => ({ ...stamp(), ...move({ at: 1, passed: [], ...old }) });
  return progress.update(`place/${id}`, moved);
}
