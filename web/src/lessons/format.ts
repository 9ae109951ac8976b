import { parse } from "smol-toml";
import type { Lesson, LessonStep, LessonText } from "@/api/types";
import { language } from "@/i18n";

/** Only reads the syntax; the core checks what a lesson says. */
export function readLesson(source: string): Lesson {
  return parse(source) as unknown as Lesson;
}

export function isTask(step: LessonStep): boolean {
  return Boolean(step.move?.length || step.pick || step.choose || step.finish);
}

export function worded(text: LessonText): string {
  return text[language.value];
}
