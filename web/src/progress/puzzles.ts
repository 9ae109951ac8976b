import { call } from "@/api/call";
import type { PuzzleRating, Size } from "@/api/types";
import { number } from "@/i18n/format";
import { setting } from "@/storage/settings";
import { useStored } from "@/storage/useStored";
import { progress, type Stamped, stamp, today } from "./progress";

/** The first go at a puzzle, which is the only one that counts. */
export interface PuzzleRecord extends Stamped {
  solved: boolean;
  /** The player's rating afterwards. */
  points: number;
}

/** When a puzzle's solution was last shown. */
interface Shown extends Stamped {
  day: number;
}

export type KeptRating = PuzzleRating & Stamped;

export const puzzleSize = setting<Size | 0>("puzzle-size", 0, [0, 6, 8]);

export async function readRating(): Promise<PuzzleRating | null> {
  const kept = (await progress.get("rating")) as KeptRating | undefined;
  return kept ? { points: kept.points, tried: kept.tried } : null;
}

/** Null until the first puzzle is tried. */
export function useRating(): PuzzleRating | null | undefined {
  return useStored(progress, readRating, []).value;
}

export function pointsText(points: number): string {
  return number(points, { useGrouping: false });
}

/** Rates a first go, and resolves to the rating's change; to null if the puzzle has counted before. */
export async function recordFirstGo(id: string, isRight: boolean): Promise<number | null> {
  if (await progress.get(`puzzle/${id}`)) return null;
  const solved = isRight && !(await progress.get(`shown/${id}`));
  const { before, after } = await call("learn", { kind: "rate", rating: await readRating(), id, solved });
  const record: PuzzleRecord = { ...stamp(), solved, points: after.points };
  const rating: KeptRating = { ...stamp(), ...after };
  await progress.putMany([
    [`puzzle/${id}`, record],
    ["rating", rating],
  ]);
  return after.points - before.points;
}

/** Notes that the solution was seen, which a reload must not forget. */
export function showSolution(id: string): Promise<boolean> {
  const shown: Shown = { ...stamp(), day: today() };
  return progress.put(`shown/${id}`, shown);
}

/** Counts the day towards the streak, unless its puzzle was given up that day. Resolves to whether it stands. */
export async function finishDaily(day: number, id: string): Promise<boolean> {
  const shown = (await progress.get(`shown/${id}`)) as Shown | undefined;
  if (shown && shown.day >= day) return Boolean(await progress.get(`daily/${day}`));
  await progress.update(`daily/${day}`, (old) => old ?? stamp());
  return true;
}

/** Days in a row with the daily puzzle solved. Today does not break it while it lasts. */
export function dailyStreak(days: Map<string, unknown>): number {
  const last = days.has(String(today())) ? today() : today() - 1;
  let streak = 0;
  while (days.has(String(last - streak))) streak++;
  return streak;
}
