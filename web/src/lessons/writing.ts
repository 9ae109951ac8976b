import { stringify } from "smol-toml";
import type { Lesson, LessonStep, LessonText } from "@/api/types";
import { isTask } from "./format";
import type { MadeLesson, MadeStep } from "./made";

/** Every key of a step but `wrong`, in the order in which a learner meets it. */
const STEP_KEYS: Record<Exclude<keyof LessonStep, "wrong">, true> = {
  id: true,
  title: true,
  board: true,
  moves: true,
  say: true,
  marks: true,
  arrows: true,
  hints: true,
  move: true,
  pick: true,
  choose: true,
  finish: true,
  game: true,
  at: true,
  options: true,
  answer: true,
  then: true,
  done: true,
};

/** A step that asks nothing keeps the words of its earlier task in the editor, but not in the lesson. */
export function lessonOf({ title, themes, steps }: MadeLesson): Lesson {
  const used = ({ step }: MadeStep): LessonStep => {
    const { done, wrong, ...shown } = step;
    return isTask(step) ? step : shown;
  };
  return { format: 1, title, themes, step: steps.map(used) };
}

/** A lesson's file, laid out as a person would type it. The same lesson always gives the same text. */
export function writeLesson({ format, title, themes, step }: Lesson): string {
  const steps = step.flatMap((one) => [
    `[[step]]\n${lines(Object.keys(STEP_KEYS), one)}`,
    ...(one.wrong ?? []).map((wrong) => `[[step.wrong]]\n${lines(["try", "then", "say"], wrong)}`),
  ]);
  return [lines(["format", "title", "themes"], { format, title, themes }), ...steps].join("\n");
}

function lines(keys: string[], table: Record<string, unknown>): string {
  return keys.map((key) => line(key, table[key])).join("");
}

function line(key: string, value: unknown): string {
  if (value === undefined || (value === "" && key !== "try")) return "";
  if (typeof value === "object" && !Array.isArray(value)) {
    const { en, fa } = value as LessonText;
    return [line("en", en), line("fa", fa)].map((words) => words && `${key}.${words}`).join("");
  }
  const [, cells, turn] = (key === "board" && String(value).match(/^([XO-]{36}|[XO-]{64}) ([XO])$/)) || [];
  if (!cells) return `${stringify({ [key]: value }).trimEnd()}\n`;
  const rows = cells.replace(cells.length === 64 ? /.{8}/g : /.{6}/g, "$&\n");
  return `board = """\n${rows}${turn === "O" ? "O\n" : ""}"""\n`;
}
