import { MEMBERSHIP_KIND } from "@/classes/membership";
import { MADE_KIND } from "@/lessons/made";
import { PLAYER_KIND } from "@/online/player";
import { LINE_KIND } from "@/openings/lines";
import { PROGRESS_KINDS } from "@/progress/merge";
import { EVENT_KIND } from "@/storage/events";
import { type DocumentKind, later } from "@/storage/merge";
import { STUDY_KIND } from "@/storage/studies";

/** An online seat, and whatever else has no meaning of its own here: the later stays, or with no date this device's. */
const OTHER: DocumentKind<{ updatedAt: number }> = {
  prefix: "",
  isSound: (value) => value !== null,
  merge: later,
};

function kindOf(key: string): DocumentKind<unknown> {
  return (
    [...PROGRESS_KINDS, STUDY_KIND, MADE_KIND, LINE_KIND, PLAYER_KIND, EVENT_KIND, MEMBERSHIP_KIND].find(
      ({ prefix }) => key.startsWith(prefix),
    ) ?? OTHER
  );
}

export function isSoundDocument(key: string, value: unknown): boolean {
  return kindOf(key).isSound(value);
}

export function mergeDocument(here: unknown, brought: unknown, key: string): unknown {
  return isSoundDocument(key, here) ? kindOf(key).merge(here, brought) : brought;
}
