import { call } from "@/api/call";
import type { PuzzleRating, PuzzleTier, Size } from "@/api/types";
import { number } from "@/i18n/format";
import { setting } from "@/storage/settings";
import { storageProblem } from "@/storage/trouble";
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
  let isFirst = true;
  await progress.update(`puzzle/${id}`, (old) => {
    isFirst = !old;
    return old ?? record;
  });
  if (!isFirst) return null;
  const change = after.points - before.points;
  // The rating may not have been readable, and then a guess must not be added to it.
  if (storageProblem.peek()) {
    await progress.put("rating", { ...stamp(), ...after });
    return change;
  }
  // Another tab may have rated a puzzle since the rating was read, so the change goes onto what is there now.
  await progress.update("rating", (old) => {
    const { points, tried } = (old as KeptRating | undefined) ?? before;
    return { ...stamp(), points: Math.max(0, points + change), tried: tried + 1 };
  });
  return change;
}

/** Notes that the solution was seen, which a reload must not forget. */
export function showSolution(id: string): Promise<boolean> {
  const shown: Shown = { ...stamp(), day: today() };
  return progress.put(`shown/${id}`, shown);
}

/** Counts the day towards the streak, unless its puzzle was given up that day. Resolves to whether it stands. */
export async function finishDaily(day: number, tier: PuzzleTier, id: string): Promise<boolean> {
  const shown = (await progress.get(`shown/${id}`)) as Shown | undefined;
  if (shown && shown.day >= day) return Boolean(await progress.get(`daily/${day}`));
  for (const key of [`daily/${day}`, `tier/${day}/${tier}`])
    await progress.update(key, (old) => old ?? stamp());
  return true;
}

/** Days in a row with a daily puzzle solved. Today does not break it while it lasts. */
export function dailyStreak(days: Map<string, unknown>): number {
  const last = days.has(String(today())) ? today() : today() - 1;
  let streak = 0;
  while (days.has(String(last - streak))) streak++;
  return streak;
}
