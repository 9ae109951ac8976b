import type { ClassAssignment, TryVerdict } from "@/api/types";
import { href } from "@/app/router";
import type { Membership } from "@/classes/membership";
import { marksOf, report } from "@/classes/outbox";
import type { Try } from "@/exercise/useExercise";

export interface AssignedProps {
  pupil: Membership;
  assignment: ClassAssignment;
  /** The step or the puzzle, from 1. */
  at: number;
}

export function linkTo({ id }: ClassAssignment, at: number): string {
  return `${href("class", id)}?at=${at}`;
}

/** Where to go on: at the first task that is untried, or else failed. A lesson first tells what leads up to it. */
export function resumeLink(pupil: Membership, assignment: ClassAssignment): string {
  const marks = marksOf(pupil, assignment);
  const open = marks.includes(undefined) ? marks.indexOf(undefined) : Math.max(0, marks.indexOf("failed"));
  if (assignment.work.kind === "puzzles") return linkTo(assignment, open + 1);
  const before = assignment.tasks[open - 1];
  return linkTo(assignment, before ? Number(before.id) + 2 : 1);
}

export interface Reporter {
  onTry: (verdict: TryVerdict, made: Try) => void;
  onRight: () => void;
  onShown: () => void;
}

/** A tap on a square that is not legal is a slip of the finger, unless the task is to find a legal one. */
export function reporter({ pupil, assignment }: AssignedProps, task: string, asksLegal = false): Reporter {
  const of = { assignment: assignment.id, task };
  const onRight = (): void => void report(pupil.token, { ...of, outcome: "right" });
  return {
    onRight,
    onShown: () => void report(pupil.token, { ...of, outcome: "shown" }),
    onTry({ right, finished, illegal }, made) {
      if (finished) onRight();
      else if (!right && (asksLegal || !illegal))
        void report(pupil.token, { ...of, ...made, outcome: "wrong" });
    },
  };
}
