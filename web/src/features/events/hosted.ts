import { useEffect, useState } from "preact/hooks";
import { pause } from "@/api/transport";
import type { HostedEvent } from "@/api/types";
import { ask, hasCode } from "@/online/requests";
import { setting } from "@/storage/settings";

/** Above the 20 seconds for which the server holds a request that waits for a change. */
const PATIENCE_MS = 26_000;
const RETRY_MS = 1500;

/** The online event that this device's player has joined, whose games open by themselves. */
export const joinedEvent = setting<string>("joined-event", "");

export function eventPath(id: string, rest = ""): string {
  return `api/events/${encodeURIComponent(id)}${rest}`;
}

export interface Followed {
  hosted?: HostedEvent;
  /** What is shown may be out of date. */
  isCutOff?: boolean;
  isGone?: boolean;
}

const followers = new Map<
  string,
  { latest: Followed; listeners: Set<(now: Followed) => void>; stop: AbortController }
>();

/** An event on the server, as it changes. All that show one event share a request, as a browser allows only a few. */
export function useHosted(id: string | undefined): Followed {
  const [followed, setFollowed] = useState<Followed>({});
  useEffect(() => {
    if (!id) return setFollowed({});
    const follower = followers.get(id) ?? { latest: {}, listeners: new Set(), stop: new AbortController() };
    if (!followers.has(id)) {
      followers.set(id, follower);
      void follow(id, follower.stop.signal, (now) => {
        follower.latest = now;
        for (const listener of follower.listeners) listener(now);
      }).catch(() => {});
    }
    follower.listeners.add(setFollowed);
    setFollowed(follower.latest);
    return () => {
      follower.listeners.delete(setFollowed);
      if (follower.listeners.size > 0) return;
      follower.stop.abort();
      followers.delete(id);
    };
  }, [id]);
  return followed;
}

async function follow(id: string, signal: AbortSignal, tell: (now: Followed) => void): Promise<never> {
  let now: Followed = {};
  for (;;) {
    const after = now.hosted && !now.isCutOff ? `?after=${now.hosted.version}` : "";
    try {
      const hosted = await ask<HostedEvent | null>(eventPath(id, after), { signal, patienceMs: PATIENCE_MS });
      now = { hosted: hosted ?? now.hosted };
      if (hosted) tell(now);
    } catch (error) {
      signal.throwIfAborted();
      const isGone = hasCode(error, "no-event");
      now = isGone ? { isGone } : { hosted: now.hosted, isCutOff: true };
      tell(now);
      await pause(isGone ? PATIENCE_MS : RETRY_MS, signal);
    }
  }
}
