import type { NewWork } from "@/api/types";
import { changeClass } from "@/classes/teacher";
import type { Entry } from "@/lessons/catalog";
import { isTask, readLesson, worded } from "@/lessons/format";
import { lessonSource } from "@/lessons/own";

/** A lesson's columns in the grid are the steps that ask something, or else its last. */
export async function lessonWork({ id, course, lesson: shown }: Entry): Promise<NewWork> {
  const text = course === "own" ? await lessonSource(id) : undefined;
  const lesson = text ? readLesson(text) : shown;
  const tasks = lesson.step.flatMap((step, index) => (isTask(step) ? index : []));
  const steps = tasks.length > 0 ? tasks : [lesson.step.length - 1];
  const about = { title: worded(lesson.title), steps, themes: lesson.themes ?? [] };
  return text ? { kind: "own", text, ...about } : { kind: "lesson", lesson: id, ...about };
}

/** The same `key` assigns once, so a request whose reply was lost can be repeated. */
export function assign(id: string, work: NewWork, key: string): Promise<unknown> {
  return changeClass(id, { change: "assign", work, key });
}
