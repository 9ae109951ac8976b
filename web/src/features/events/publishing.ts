import { useEffect, useState } from "preact/hooks";
import { host } from "@/api/host";
import { pause } from "@/api/transport";
import type { HostedEvent, Hosting, OnlinePlay } from "@/api/types";
import { newSecret } from "@/online/player";
import { ask, hasCode, insist } from "@/online/requests";
import { events, type KeptEvent } from "@/storage/events";
import { eventPath } from "./hosted";

/** A copy that arrives sooner is not worth a word. */
const LAG_MS = 3000;
/** Results that are typed one after another go out together. */
const GATHER_MS = 400;

function hosting({ event, updatedAt }: KeptEvent, play: OnlinePlay | null): Hosting {
  return { event, revision: updatedAt, play };
}

/** Puts the event on the server. With `play` the server takes it over, and its games are played there. */
export async function publish(id: string, play: OnlinePlay | null): Promise<void> {
  const secret = newSecret();
  await events.update(id, (kept) => kept && { ...kept, key: kept.key ?? secret });
  const kept = await events.get(id);
  if (!kept) return;
  const hosted = await ask<HostedEvent>("api/events", { body: hosting(kept, play), token: kept.key });
  await events.update(id, (now) => now && { ...now, hosted: hosted.id, isOnline: hosted.play !== null });
}

/** Takes the event off the server. It stays here as it last stood, and its secret and link are not used again. */
export async function unpublish(id: string): Promise<void> {
  const { hosted, key } = (await events.get(id)) ?? {};
  if (!hosted) return;
  await ask(eventPath(hosted), { method: "DELETE", token: key }).catch((error: unknown) => {
    if (!hasCode(error, "no-event")) throw error;
  });
  await events.update(
    id,
    (kept) => kept && { ...kept, key: undefined, hosted: undefined, isOnline: undefined },
  );
}

/** Each published event's copy that is on its way. */
const sending = new Map<string, { revision: number; attempt: AbortController; done: Promise<void> }>();

/** Tries until the server has this state or a later one, even after the director has left the desk. */
export function sendCopy(kept: KeptEvent): Promise<void> {
  const { hosted, isOnline, key, updatedAt: revision } = kept;
  if (!hosted || isOnline || !host.value.online) return Promise.resolve();
  const before = sending.get(hosted);
  if (before && before.revision >= revision) return before.done;
  before?.attempt.abort();
  const attempt = new AbortController();
  const { signal } = attempt;
  const done = pause(GATHER_MS, signal)
    .then(() => insist<void>(eventPath(hosted, "/copy"), { body: hosting(kept, null), token: key, signal }))
    .catch((error: unknown) => (signal.aborted ? sending.get(hosted)?.done : Promise.reject(error)))
    .finally(() => signal.aborted || sending.delete(hosted));
  sending.set(hosted, { revision, attempt, done });
  return done;
}

/** Keeps the server's copy of a published event up to date, and says whether it lags behind. */
export function usePublishing(kept: KeptEvent): { isBehind: boolean; error?: unknown } {
  const [sent, setSent] = useState<{ isBehind: boolean; error?: unknown }>({ isBehind: false });
  useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(() => setSent({ isBehind: true }), LAG_MS);
    const settle = (error?: unknown): void => {
      clearTimeout(timer);
      if (isLatest) setSent({ isBehind: false, error });
    };
    sendCopy(kept).then(() => settle(), settle);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [host.value.online, kept.hosted, kept.updatedAt]);
  return sent;
}
