// The path stores nothing but a placement. Stars are read from the lessons, puzzles and games themselves,
// so whatever was done before, elsewhere in the app or on another device counts.

import type { ReasonTheme } from "@/api/types";
import { ladder } from "@/session/opponents";
import { type Result, resultsOf } from "@/session/results";
import type { Opponent, SavedGame } from "@/storage/games";
import { MOST_STARS, starsFor } from "./gameStars";
import type { Land } from "./lands";
import type { Place } from "./lessons";
import type { Stamped } from "./progress";
import { ROUTE, type Stop, startOf } from "./route";

export const PUZZLES_IN_SET = 3;
/** After so many games against one animal the path leads on, won or not. */
const PATIENCE = 2;

export interface Placement extends Stamped {
  land: Land;
}

export interface TriedPuzzle {
  theme: ReasonTheme | null;
  solved: boolean;
  updatedAt: number;
}

export interface Deeds {
  lessons: Map<string, Stamped>;
  places: Map<string, Place>;
  puzzles: TriedPuzzle[];
  games: SavedGame[];
  placement?: Placement;
}

interface Score {
  stars: number;
  /** Whether the next step lies beyond it. */
  isDone: boolean;
  /** When the player last got somewhere with it; 0 if never. */
  touchedAt: number;
}

export type Station = Stop & Score;

export interface Standing {
  stations: Station[];
  /** None once every star is won. */
  next?: Station;
  latest?: Station;
}

export function standingOf(deeds: Deeds): Standing {
  const results = resultsOf(deeds.games);
  const stations = ROUTE.map((stop): Station => {
    if (stop.kind === "lesson") return { ...stop, ...lessonScore(stop, deeds) };
    if (stop.kind === "opponent") return { ...stop, ...opponentScore(stop.level, results) };
    return { ...stop, ...puzzlesScore(deeds.puzzles.filter(({ theme }) => theme === stop.theme)) };
  });
  // Whoever has won a game knows the rules.
  const home = startOf(deeds.placement?.land ?? (results.some(({ score }) => score) ? "orchard" : "garden"));
  const lesson = latestOf(stations.filter(({ kind }) => kind === "lesson"));
  const from =
    lesson && lesson.touchedAt > (deeds.placement?.updatedAt ?? 0) ? stations.indexOf(lesson) : home;
  const ahead = [...stations.slice(from), ...stations.slice(home), ...stations];
  const next = ahead.find(({ isDone }) => !isDone) ?? stations.find(({ stars }) => stars < MOST_STARS);
  return { stations, next, latest: latestOf(stations) };
}

export function starsOf(stations: readonly Station[]): { stars: number; most: number } {
  return { stars: stations.reduce((sum, { stars }) => sum + stars, 0), most: MOST_STARS * stations.length };
}

function latestOf(stations: Station[]): Station | undefined {
  return stations.filter(({ touchedAt }) => touchedAt).sort((a, b) => b.touchedAt - a.touchedAt)[0];
}

function lessonScore({ entry }: Stop & { kind: "lesson" }, { lessons, places }: Deeds): Score {
  const [done, place] = [lessons.get(entry.id), places.get(entry.id)];
  // A look at the first step is no beginning.
  const begun = place && (done || place.at > 1) ? place : undefined;
  const share = (begun?.passed.length ?? 0) / entry.lesson.step.length;
  return {
    stars: done ? MOST_STARS : Math.min(MOST_STARS - 1, Math.floor(MOST_STARS * share)),
    isDone: Boolean(done),
    touchedAt: Math.max(done?.updatedAt ?? 0, begun?.updatedAt ?? 0),
  };
}

function puzzlesScore(tried: TriedPuzzle[]): Score {
  const isDone = tried.length >= PUZZLES_IN_SET;
  const solved = tried.filter(({ solved }) => solved).length;
  const touchedAt = Math.max(0, ...tried.map(({ updatedAt }) => updatedAt));
  return { stars: Math.min(MOST_STARS, Math.max(solved, Number(isDone))), isDone, touchedAt };
}

function opponentScore(level: Opponent, results: Result[]): Score {
  const own = results.filter((result) => result.level === level);
  const steps = ladder(8);
  const isOutgrown = results.some(
    (won) => won.score === 1 && steps.indexOf(won.level) >= steps.indexOf(level),
  );
  return {
    stars: Math.max(0, ...own.map(starsFor)),
    isDone: isOutgrown || own.length >= PATIENCE,
    touchedAt: own.at(-1)?.endedAt ?? 0,
  };
}
