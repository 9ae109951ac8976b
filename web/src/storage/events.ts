import type { StoredEvent } from "@/api/types";
import { isObject } from "./backup";
import { documents } from "./documents";
import { type DocumentKind, later } from "./merge";
import { listOf, oneOf, optional, shaped, text, time } from "./shapes";

/** One state of a tournament. */
export interface EventCopy {
  updatedAt: number;
  event: StoredEvent;
  /** A mark for each change that led here, so that a copy which was changed apart can be told from an older one. */
  marks: string[];
}

/** A tournament that this device directs. */
export interface KeptEvent extends EventCopy {
  /** Copies that were changed elsewhere meanwhile, until the director has looked at them. */
  others?: EventCopy[];
  /** The director's secret, stored before the server hears of it. */
  key?: string;
  /** Its id on the server. */
  hosted?: string;
  /** The server's event is the true one, and this is its last copy. */
  isOnline?: boolean;
}

export const events = documents<KeptEvent>("event");

const COPY = { updatedAt: time, event: isObject, marks: listOf(text) };

export const EVENT_KIND: DocumentKind<KeptEvent> = {
  prefix: "event/",
  isSound: shaped({
    ...COPY,
    others: optional(listOf(shaped(COPY))),
    key: optional(text),
    hosted: optional(text),
    isOnline: optional(oneOf(true, false)),
  }),
  merge(here, brought) {
    const kept = holds(here, brought) ? here : holds(brought, here) ? brought : later(here, brought);
    const all = [here, brought].flatMap(({ others = [], updatedAt, event, marks }) => [
      ...others,
      { updatedAt, event, marks },
    ]);
    const isCovered = (copy: EventCopy, index: number): boolean =>
      holds(kept, copy) || all.some((other, at) => holds(other, copy) && (at < index || !holds(copy, other)));
    const others = all.filter((copy, index) => !isCovered(copy, index));
    return { ...kept, others: others.length > 0 ? others : undefined };
  },
};

/** Whether `one` came of `other`, or is it. */
function holds(one: EventCopy, other: EventCopy): boolean {
  const last = other.marks.at(-1);
  return last === undefined || one.marks.includes(last);
}
