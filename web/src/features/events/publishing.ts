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

/** Takes the event off the server. It stays here as it last stood. */
export async function unpublish(id: string): Promise<void> {
  const { hosted, key } = (await events.get(id)) ?? {};
  if (!hosted) return;
  await ask(eventPath(hosted), { method: "DELETE", token: key }).catch((error: unknown) => {
    if (!hasCode(error, "no-event")) throw error;
  });
  await events.update(id, (kept) => kept && { ...kept, hosted: undefined, isOnline: undefined });
}

/** Keeps the server's copy of a published event up to date, and says whether it lags behind. */
export function usePublishing(kept: KeptEvent): { isBehind: boolean; error?: unknown } {
  const [sent, setSent] = useState<{ isBehind: boolean; error?: unknown }>({ isBehind: false });
  const isPublished = Boolean(kept.hosted) && !kept.isOnline && host.value.online;
  useEffect(() => {
    if (!isPublished) return;
    const sending = new AbortController();
    const { signal } = sending;
    const timer = setTimeout(() => setSent({ isBehind: true }), LAG_MS);
    pause(GATHER_MS, signal)
      .then(() =>
        insist(eventPath(kept.hosted ?? "", "/copy"), { body: hosting(kept, null), token: kept.key, signal }),
      )
      .then(
        () => setSent({ isBehind: false }),
        (error: unknown) => signal.aborted || setSent({ isBehind: false, error }),
      )
      .finally(() => clearTimeout(timer));
    return () => sending.abort();
  }, [isPublished, kept.updatedAt]);
  return isPublished ? sent : { isBehind: false };
}
