import type { LessonStep, LessonText, ReasonTheme } from "@/api/types";
import { documents } from "@/storage/documents";
import { type DocumentKind, later } from "@/storage/merge";
import { listOf, optional, shaped, text, time } from "@/storage/shapes";

/** A lesson that is made on this device. It is saved with each change, and so may have faults. */
export interface MadeLesson {
  version: 1;
  updatedAt: number;
  title: LessonText;
  themes?: ReasonTheme[];
  steps: MadeStep[];
}

export interface MadeStep {
  /** Stays with the step wherever it is moved, so that two tabs edit the same one. */
  key: string;
  updatedAt: number;
  /** As in a file of format 1. */
  step: LessonStep;
}

export const made = documents<MadeLesson>("made");

/** The latest changed first. */
export async function madeLessons(): Promise<[string, MadeLesson][]> {
  return (await made.entries()).sort(([, a], [, b]) => b.updatedAt - a.updatedAt);
}

const words = shaped({ en: text, fa: text });
const LISTS = ["board", "moves", "marks", "arrows", "options", "answer", "then"];
const soundStep = shaped({
  ...Object.fromEntries(LISTS.map((key) => [key, optional(text)])),
  say: words,
  done: optional(words),
  move: optional(listOf(text)),
  wrong: optional(listOf(shaped({ try: text, say: words }))),
});

export const MADE_KIND: DocumentKind<MadeLesson> = {
  prefix: "made/",
  isSound: shaped({
    updatedAt: time,
    title: words,
    steps: listOf(shaped({ key: text, updatedAt: time, step: soundStep })),
  }),
  /** The later one's title and order, each step as it was last changed, and then the steps that it lacks. */
  merge(here, brought) {
    const last = later(here, brought);
    const steps = new Map(last.steps.map((one) => [one.key, one]));
    for (const one of (last === here ? brought : here).steps) {
      steps.set(one.key, later(steps.get(one.key) ?? one, one));
    }
    return { ...last, steps: [...steps.values()] };
  },
};
