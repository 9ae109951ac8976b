import { parse } from "smol-toml";
import type { Lesson, LessonStep, LessonText, Square } from "@/api/types";
import { isSquare } from "@/board/geometry";
import { type Language, language } from "@/i18n";
import { plainDigits } from "@/i18n/fold";
import defaults from "../../../lessons/defaults.toml?raw";

export const NO_WORDS: LessonText = { en: "", fa: "" };

export const DEFAULT_WORDS = parse(defaults) as unknown as {
  title: LessonText;
  done: LessonText;
  say: Record<string, LessonText>;
};

/** A lesson as a learner meets it. Only reads the syntax; the core checks what a lesson says. */
export function readLesson(source: string): Lesson {
  return withDefaultWords(parseLesson(source));
}

/** A lesson as its author left it: words that were not written are empty. */
export function parseLesson(source: string): Lesson {
  const { title, step, ...head } = parse(source) as unknown as Lesson;
  const whole = (text?: LessonText): LessonText => ({ ...NO_WORDS, ...text });
  const steps = step.map(({ say, done, wrong, ...rest }) => ({
    ...rest,
    say: whole(say),
    ...(done && { done: whole(done) }),
    ...(wrong && { wrong: wrong.map((one) => ({ ...one, say: whole(one.say) })) }),
  }));
  return { ...head, title: whole(title), step: steps };
}

export function withDefaultWords(lesson: Lesson): Lesson {
  const or = (text: LessonText | undefined, other = NO_WORDS): LessonText =>
    text && !isBlank(text) ? text : other;
  const steps = lesson.step.map((step) => ({
    ...step,
    say: or(step.say, DEFAULT_WORDS.say[taskOf(step)]),
    ...(isTask(step) && { done: or(step.done, DEFAULT_WORDS.done) }),
  }));
  return { ...lesson, title: or(lesson.title, DEFAULT_WORDS.title), step: steps };
}

/** The name under which `lessons/defaults.toml` asks for a step's task, if it does. */
export function taskOf({ move, pick, choose, finish, game }: LessonStep): string {
  if (move?.length) return `move-${move.join("+")}`;
  if (pick) return `pick-${pick}`;
  if (choose) return `choose-${choose}`;
  return finish ? "finish" : game ? "game" : "read";
}

export function isTask(step: LessonStep): boolean {
  return !["read", "game"].includes(taskOf(step));
}

export function isBlank({ en, fa }: LessonText): boolean {
  return !en.trim() && !fa.trim();
}

/** The words in the reader's language, or else in the one that the author wrote in. */
export function wordsFor(text: LessonText, reader = language.value): string {
  return text[reader].trim() ? text[reader] : text[reader === "fa" ? "en" : "fa"];
}

/** What words are written in, whichever key they stand under. Squares and markup say nothing of that. */
export function languageOf(words: string): Language | undefined {
  const prose = words.replace(/\]\([^)]*\)|\{\w+\}|\b[a-h][1-8]\b/gi, "");
  const [persian = 0, latin = 0] = [/\p{sc=Arabic}/gu, /[a-z]/gi].map(
    (letter) => prose.match(letter)?.length,
  );
  if (persian + latin === 0) return undefined;
  return 2 * persian >= latin ? "fa" : "en";
}

/** Words that keep their own direction wherever they are put. */
export function worded(text: LessonText): string {
  const words = wordsFor(text);
  const written = languageOf(words) ?? language.value;
  return written === language.value ? words : `${written === "fa" ? "\u2067" : "\u2066"}${words}\u2069`;
}

/** The squares or options of a list. */
export function wordsOf(list = ""): string[] {
  return list.split(/\s+/).filter(Boolean);
}

/** The squares that a step takes as right. */
export function answerSquares({ answer }: LessonStep): Square[] {
  return squaresOf(answer);
}

/** The squares of a list, however they were typed. */
export function squaresOf(list = ""): Square[] {
  return wordsOf(plainDigits(list).toLowerCase()).filter(isSquare);
}
