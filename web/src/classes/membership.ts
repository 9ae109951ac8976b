import type { ClassAssignment, ClassTry, TaskResult } from "@/api/types";
import { isObject } from "@/storage/backup";
import { documents } from "@/storage/documents";
import { type DocumentKind, later } from "@/storage/merge";
import { count, listOf, matching, oneOf, optional, shaped, text, time } from "@/storage/shapes";

/** A child's time on this device, stored under its token. Each has its own tries, so two children's never mix. */
export interface Membership {
  version: 1;
  updatedAt: number;
  token: string;
  /** It is `joining` until the server has answered, and `out` once the server has given the name up. */
  state: "joining" | "in" | "leaving" | "out";
  class: string;
  className: string;
  name: string;
  pupil?: number;
  /** What the server last said, for a time without it. */
  assignments: ClassAssignment[];
  results: TaskResult[];
  /** The outbox: tries that the server has not confirmed. */
  tries: ClassTry[];
  /** When each assignment to beat an opponent was first opened here. Earlier games do not count. */
  challenges: Record<number, number>;
}

export const memberships = documents<Membership>("pupil");

export function amend(token: string, change: (old: Membership) => Partial<Membership>): Promise<boolean> {
  return memberships.update(token, (old) => old && { ...old, ...change(old) });
}

export function currentOf(all: Membership[]): Membership | null {
  return all.filter(({ state }) => state === "in").sort((a, b) => b.updatedAt - a.updatedAt)[0] ?? null;
}

export function allTries(one: ClassTry[], other: ClassTry[]): ClassTry[] {
  return [...one, ...other.filter(({ id }) => !one.some((known) => known.id === id))];
}

const TASK = { assignment: count, task: text };

export const MEMBERSHIP_KIND: DocumentKind<Membership> = {
  prefix: "pupil/",
  isSound: shaped({
    version: oneOf(1),
    updatedAt: time,
    token: matching(/^\w+$/),
    state: oneOf("joining", "in", "leaving", "out"),
    class: text,
    className: text,
    name: text,
    pupil: optional(count),
    assignments: listOf(
      shaped({
        id: count,
        created_ms: time,
        work: shaped({ kind: text }),
        tasks: listOf(shaped({ id: text })),
      }),
    ),
    results: listOf(shaped({ ...TASK, mark: oneOf("first", "later", "failed") })),
    tries: listOf(shaped({ ...TASK, id: text, at_ms: time, outcome: oneOf("right", "wrong", "shown") })),
    challenges: isObject,
  }),
  merge: (here, brought) => ({ ...later(here, brought), tries: allTries(here.tries, brought.tries) }),
};
