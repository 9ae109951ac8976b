import { call } from "@/api/call";
import type { Direction, EventChange, HostedEvent, StoredEvent } from "@/api/types";
import { ask } from "@/online/requests";
import { events, type KeptEvent } from "@/storage/events";
import { newId } from "@/storage/games";
import { eventPath } from "./hosted";
import { sendCopy } from "./publishing";

/** A tab's changes wait for one another, so that each is made on the outcome of the one before. */
let queue: Promise<unknown> = Promise.resolve();

export function keptAs(event: StoredEvent, before?: KeptEvent): KeptEvent {
  const updatedAt = Math.max(Date.now(), (before?.updatedAt ?? 0) + 1);
  return { ...before, event, updatedAt, marks: [...(before?.marks ?? []), newId().slice(0, 8)] };
}

/** Makes a change, or rejects with the reason why not. */
export function changeEvent(id: string, change: EventChange): Promise<void> {
  const done = queue.then(() => makeChange(id, change));
  queue = done.catch(() => {});
  return done;
}

async function makeChange(id: string, change: EventChange): Promise<void> {
  const kept = await events.get(id);
  if (!kept) return;
  if (kept.isOnline) return direct(id, { change });
  const { event } = await call("events", { kind: "change", event: kept.event, change });
  let isOvertaken = false;
  await events.update(id, (stored) => {
    isOvertaken = stored?.marks.at(-1) !== kept.marks.at(-1);
    return isOvertaken ? stored : keptAs(event, stored);
  });
  // Another tab changed the event meanwhile.
  if (isOvertaken) return makeChange(id, change);
  const changed = await events.get(id);
  // The desk reports a refusal whenever it is open.
  if (changed) sendCopy(changed).catch(() => {});
}

/** Changes an event that is played online. */
export async function direct(id: string, body: Direction): Promise<void> {
  const { hosted = "", key } = (await events.get(id)) ?? {};
  await keepCopy(id, await ask<HostedEvent>(eventPath(hosted, "/changes"), { body, token: key }));
}

/** The server's versions are the marks of an online event. They start again each time that it is put there. */
export function keepCopy(id: string, { id: hosted, event, version }: HostedEvent): Promise<boolean> {
  const versions = Array.from({ length: version }, (_, index) => `${hosted.slice(0, 6)} ${index}`);
  return events.update(id, (stored) => {
    if (!stored?.isOnline || stored.hosted !== hosted) return stored;
    const marks = [...new Set([...stored.marks, ...versions])];
    return marks.length > stored.marks.length ? { ...stored, event, marks, updatedAt: Date.now() } : stored;
  });
}
