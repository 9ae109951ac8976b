import { useEffect, useState } from "preact/hooks";
import { pause } from "@/api/transport";
import { ask, hasCode } from "./requests";

/** Above the 20 seconds for which the server holds a request that waits for a change. */
const PATIENCE_MS = 26_000;
const RETRY_MS = 1500;
/** Refusals that asking again at once cannot mend. */
const LASTING = ["no-event", "no-class", "not-teacher", "unknown-token", "barred"];

export interface Polled<View> {
  view?: View;
  /** What is shown may be out of date. */
  isCutOff?: boolean;
  /** Why there is nothing to show. */
  refusal?: unknown;
}

interface Options {
  token?: string;
  /** A hidden tab stops asking, which leaves the browser's few connections to the others. */
  restsWhenHidden?: boolean;
}

interface Poll {
  latest: Polled<unknown>;
  listeners: Set<() => void>;
  stop: AbortController;
}

const polls = new Map<string, Poll>();

/** What a route that takes `?after=VERSION` shows, as it changes. All that show one route share a request. */
export function usePolled<View>(path: string | undefined, options: Options = {}): Polled<View> {
  const key = `${path} ${options.token}`;
  const [, setChanges] = useState(0);
  useEffect(() => {
    if (!path) return;
    const poll = polls.get(key) ?? begin(path, options);
    const redraw = (): void => setChanges((count) => count + 1);
    polls.set(key, poll);
    poll.listeners.add(redraw);
    redraw();
    return () => {
      poll.listeners.delete(redraw);
      if (poll.listeners.size > 0) return;
      poll.stop.abort();
      polls.delete(key);
    };
  }, [key]);
  return (polls.get(key)?.latest ?? {}) as Polled<View>;
}

function begin(path: string, options: Options): Poll {
  const poll: Poll = { latest: {}, listeners: new Set(), stop: new AbortController() };
  follow(path, options, poll.stop.signal, (now) => {
    poll.latest = now;
    for (const listener of poll.listeners) listener();
  }).catch(() => {});
  return poll;
}

type Versioned = { version: string | number };

async function follow(
  path: string,
  { token, restsWhenHidden }: Options,
  signal: AbortSignal,
  tell: (now: Polled<Versioned>) => void,
): Promise<never> {
  let now: Polled<Versioned> = {};
  for (;;) {
    while (restsWhenHidden && document.hidden)
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
    const version = now.isCutOff ? undefined : now.view?.version;
    const after = version === undefined ? "" : `${path.includes("?") ? "&" : "?"}after=${version}`;
    try {
      const view = await ask<Versioned | null>(path + after, { token, signal, patienceMs: PATIENCE_MS });
      if (!view) continue;
      now = { view };
      tell(now);
    } catch (error) {
      signal.throwIfAborted();
      const isLasting = hasCode(error, ...LASTING);
      now = isLasting ? { refusal: error } : { view: now.view, isCutOff: true };
      tell(now);
      await pause(isLasting ? PATIENCE_MS : RETRY_MS, signal);
    }
  }
}
