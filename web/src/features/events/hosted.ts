import type { HostedEvent } from "@/api/types";
import { usePolled } from "@/online/polling";
import { setting } from "@/storage/settings";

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

/** An event on the server, as it changes. */
export function useHosted(id: string | undefined): Followed {
  const { view, isCutOff, refusal } = usePolled<HostedEvent>(id && eventPath(id));
  return { hosted: view, isCutOff, isGone: refusal !== undefined };
}
