import type { LessonStep } from "@/api/types";
import { LESSONS } from "@/lessons/catalog";
import { LANDS, type Land } from "@/progress/lands";
import { progress, stamp } from "@/progress/progress";
import type { KeptRating } from "@/progress/puzzles";
import { animalFrom, startOf } from "@/progress/route";
import type { Placement } from "@/progress/standing";
import { renewUntouched } from "@/session/current";
import { rememberOptions, usualOptions } from "@/session/options";
import { isNewcomer } from "./newcomer";

/** Steps of the lessons, asked without their advice: one on the rules, then two from each land in turn. */
const SOURCES: [lesson: string, step: number][] = [
  ["runs", 2],
  ["corners", 4],
  ["c-squares", 5],
  ["mobility", 4],
  ["frontier", 5],
  ["wedges", 5],
  ["tempo", 3],
];
const MOST_MISSES = 2;
/** A first guess at the puzzle rating, which the first few puzzles correct. */
const FIRST_RATINGS: Partial<Record<Land, number>> = { forest: 950, desert: 1100, mountains: 1300 };

export const QUESTIONS = SOURCES.flatMap(([lesson, number], index): LessonStep[] => {
  const step = LESSONS.find(({ id }) => id === lesson)?.lesson.step[number - 1];
  return step
    ? [{ board: step.board, say: step.say, answer: step.answer, move: [index ? "best" : "legal"] }]
    : [];
});

/** Where the answers so far put the player; null while more are wanted. A land is passed by two right ones. */
export function landAfter(answers: readonly boolean[]): Land | null {
  if (answers[0] === false) return "garden";
  const right = answers.filter(Boolean).length;
  if (answers.length < QUESTIONS.length && answers.length - right < MOST_MISSES) return null;
  return LANDS[Math.ceil(right / 2)] ?? null;
}

/** The answers in an address, 1 for each right one. Any that leave nothing to ask start afresh. */
export function answersIn(text: string): boolean[] {
  const answers = [...text].map((digit) => digit === "1");
  return landAfter(answers.slice(0, QUESTIONS.length)) ? [] : answers;
}

/** Moves the next step there, and fits the first puzzles and the next new game to it. */
export async function settleIn(land: Land): Promise<void> {
  const placement: Placement = { ...stamp(), land };
  await progress.put("placement", placement);
  const points = FIRST_RATINGS[land];
  if (points) {
    const guess: KeptRating = { ...stamp(), points, tried: 0 };
    await progress.update("rating", (old) => ((old as KeptRating | undefined)?.tried ? old : guess));
  }
  if (land === "garden") return;
  isNewcomer.value = false;
  if (usualOptions().level !== 1) return;
  rememberOptions({ ...usualOptions(), level: animalFrom(startOf(land)) });
  await renewUntouched();
}
