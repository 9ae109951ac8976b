import type { Check } from "./shapes";

/** What a kind of document needs to come in from a backup. */
export interface DocumentKind<T> {
  /** Its keys in the `documents` store begin with this. */
  prefix: string;
  isSound: Check;
  /** One document from the two under one key. To merge the result with either again changes nothing. */
  merge(here: T, brought: T): T;
}

interface Dated {
  updatedAt: number;
}

export function later<T extends Dated>(here: T, brought: T): T {
  return brought.updatedAt > here.updatedAt ? brought : here;
}

export function earlier<T extends Dated>(here: T, brought: T): T {
  return brought.updatedAt < here.updatedAt ? brought : here;
}
