import { pause } from "@/api/transport";
import type { ClassAssignment, ClassTry, PupilView, TaskMark } from "@/api/types";
import { ask, hasCode } from "@/online/requests";
import { newId } from "@/storage/games";
import { allTries, amend, type Membership, memberships } from "./membership";
import { classPath } from "./requests";

const BATCH = 200;
const RETRY_MS = 1500;

let lastTime = 0;

/** Puts a try into its pupil's outbox. One with the same `id` counts once. */
export function report(
  token: string,
  made: Omit<ClassTry, "id" | "at_ms"> & { id?: string },
): Promise<boolean> {
  // The server orders tries by their time, so no two may share one.
  lastTime = Math.max(Date.now(), lastTime + 1);
  const tried = { id: newId(), at_ms: lastTime, ...made };
  return amend(token, ({ tries }) => ({ tries: allTries(tries, [tried]) }));
}

export function isDue({ state, tries }: Membership): boolean {
  return state === "leaving" || tries.length > 0;
}

/** Delivers, trying again until the server answers or `signal` aborts. */
export async function keepDelivering(member: Membership, signal: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await deliver(member, signal);
    } catch {
      await pause(RETRY_MS, signal);
    }
  }
}

/** Sends a child's waiting tries under their own token, and then gives back the name of one who is leaving. */
export async function deliver(member: Membership, signal?: AbortSignal): Promise<void> {
  const { token, state, tries } = member;
  try {
    for (let from = 0; from < tries.length; from += BATCH) {
      const body = { tries: tries.slice(from, from + BATCH), sent_ms: Date.now() };
      const view = await ask<PupilView | null>(classPath(member.class, "/tries"), { token, body, signal });
      await amend(token, (old) => ({
        ...(old.state === "in" && view && { results: view.results }),
        tries: old.tries.filter(({ id }) => !body.tries.some((sent) => sent.id === id)),
      }));
    }
    if (state === "leaving") await ask(classPath(member.class, "/me"), { method: "DELETE", token, signal });
    if (state !== "in") await signOut(token);
  } catch (error) {
    if (hasCode(error, "unknown-token")) await signOut(token);
    else if (!hasCode(error, "no-class")) throw error;
    // Another data folder may be served for now, so only a child who has left loses the class.
    else if (state === "leaving") await memberships.remove(token);
  }
}

/** The token holds no name any more. Tries that still wait stay, for that child's return. */
export function signOut(token: string): Promise<boolean> {
  return memberships.update(token, (old) =>
    old?.tries.length ? { ...old, state: "out", assignments: [], results: [] } : undefined,
  );
}

/** How each task of an assignment stands for the pupil, with the tries that still wait. */
export function marksOf(
  { results, tries }: Membership,
  { id, tasks }: ClassAssignment,
): (TaskMark | undefined)[] {
  return tasks.map((task) => {
    const isOfTask = (one: { assignment: number; task: string }): boolean =>
      one.assignment === id && one.task === task.id;
    let mark = results.find(isOfTask)?.mark;
    for (const { outcome } of tries.filter(isOfTask)) {
      if (mark === "first" || mark === "later") break;
      if (outcome === "shown") return "failed";
      mark = outcome === "wrong" ? "failed" : mark ? "later" : "first";
    }
    return mark;
  });
}
