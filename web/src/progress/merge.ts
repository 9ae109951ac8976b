import { type DocumentKind, earlier, later } from "@/storage/merge";
import {
  board,
  type Check,
  count,
  listOf,
  matching,
  nullable,
  oneOf,
  shaped,
  text,
  time,
  upTo,
} from "@/storage/shapes";
import { type BestRun, type CountingLevel, higher, type WonEnding } from "./drills";
import { LANDS } from "./lands";
import type { Place } from "./lessons";
import type { Stamped } from "./progress";
import type { KeptRating } from "./puzzles";
import { isSoundRepetition, truerSchedule } from "./schedule";

const square = matching(/^[a-h][1-8]$/);
const wholeUpTo =
  (most: number): Check =>
  (value) =>
    Number.isInteger(value) && upTo(most)(value);

function kind<T extends Stamped>(
  name: string,
  fields: Record<string, Check>,
  merge: (here: T, brought: T) => T,
): DocumentKind<T> {
  return { prefix: `learn/${name}`, isSound: shaped({ updatedAt: time, ...fields }), merge };
}

export const PROGRESS_KINDS: DocumentKind<Stamped>[] = [
  kind("lesson/", {}, earlier),
  kind("daily/", {}, earlier),
  kind("tier/", {}, earlier),
  kind("drill/", {}, earlier),
  kind<BestRun>("run", { best: count, seed: count }, higher),
  kind<WonEnding>("ending/", { best: count }, higher),
  kind("counting", { length: count, best: count }, joinedCounting),
  // Only the first go at a puzzle counts.
  kind("puzzle/", { solved: oneOf(true, false), points: count }, earlier),
  kind("shown/", { day: count }, later),
  kind("own/", { source: text }, earlier),
  kind("rating", { points: count, tried: count }, surerRating),
  kind("placement", { land: oneOf(...LANDS) }, later),
  kind("place/", { at: count, passed: listOf(count) }, joinedPlace),
  kind(
    "mistake/",
    {
      position: board,
      played: square,
      best: square,
      repetition: isSoundRepetition,
    },
    truerSchedule,
  ),
  { prefix: "own/name/", isSound: shaped({ updatedAt: time, isMine: oneOf(true, false) }), merge: later },
  {
    prefix: "own/side/",
    isSound: shaped({ updatedAt: time, side: oneOf("black", "white", null) }),
    merge: later,
  },
  {
    prefix: "surveys/",
    isSound: shaped({
      updatedAt: time,
      choices: (value) => listOf(wholeUpTo(60))(value) && (value as unknown[]).length === 4,
      slips: listOf(
        shaped({
          number: wholeUpTo(64),
          phase: oneOf("opening", "middle", "endgame", "finish"),
          loss: upTo(256),
          idea: nullable(matching(/^[a-z-]+$/)),
        }),
      ),
    }),
    merge: earlier,
  },
];

/** The rating that rests on more puzzles. A newer one may be a fresh device's first guess. */
function surerRating(here: KeptRating, brought: KeptRating): KeptRating {
  if (here.tried === brought.tried) return later(here, brought);
  return brought.tried > here.tried ? brought : here;
}

function joinedCounting(here: CountingLevel, brought: CountingLevel): CountingLevel {
  return { ...later(here, brought), best: Math.max(here.best, brought.best) };
}

function joinedPlace(here: Place, brought: Place): Place {
  return { ...later(here, brought), passed: [...new Set([...here.passed, ...brought.passed])] };
}

/** Two devices may have given one id to different lessons. The backup's then gets another, with its progress. */
export function setLessonsApart(
  here: Map<string, unknown>,
  brought: [string, unknown][],
): [string, unknown][] {
  const OWN = "learn/own/";
  const sourceOf = (lesson: unknown): string | undefined =>
    (lesson as { source?: string } | undefined)?.source;
  const renamed = new Map<string, string>();
  for (const [key, lesson] of brought.filter(([key]) => key.startsWith(OWN))) {
    const [same] =
      [...here].find(([at, one]) => at.startsWith(OWN) && sourceOf(one) === sourceOf(lesson)) ?? [];
    const free = here.has(key) ? `${key}-${(lesson as Stamped).updatedAt}` : key;
    renamed.set(key.slice(OWN.length), (same ?? free).slice(OWN.length));
  }
  return brought.map(([key, value]) => [
    key.replace(/^(learn\/(?:own|lesson|place)\/)(.*)/s, (_, kind, id) => kind + (renamed.get(id) ?? id)),
    value,
  ]);
}
