import { call } from "@/api/call";
import { later } from "@/storage/merge";
import { type Check, count, optional, shaped } from "@/storage/shapes";
import { type Stamped, today } from "./progress";

/** What comes back at growing intervals: a mistake, or an opening line. */
export interface Scheduled extends Stamped {
  /** Absent until it is first practised. */
  repetition?: { streak: number; due: number };
}

export const isSoundRepetition: Check = optional(shaped({ streak: count, due: count }));

/** Zero or less when it is due. */
export function daysUntil({ repetition }: Pick<Scheduled, "repetition">): number {
  return (repetition?.due ?? 0) - today();
}

export async function nextRepetition(
  { repetition }: Scheduled,
  right: boolean,
): Promise<NonNullable<Scheduled["repetition"]>> {
  const asked = { repetition: repetition ?? null, right, today: today() };
  return (await call("learn", { kind: "schedule", ...asked })).repetition;
}

/** The last practice decides, but a success does not shorten an interval that was earned elsewhere. */
export function truerSchedule<T extends Scheduled>(here: T, brought: T): T {
  if (!here.repetition || !brought.repetition) return brought.repetition ? brought : here;
  const last = later(here, brought);
  if (last.repetition?.streak === 0) return last;
  return brought.repetition.due > here.repetition.due ? brought : here;
}
