import type { Lesson, ReasonTheme } from "@/api/types";
import { readLesson } from "./format";

export const COURSES = ["rules", "strategy"] as const;

export interface Entry {
  /** The file's name after its number. Links and progress use it. */
  id: string;
  course: (typeof COURSES)[number] | "own";
  lesson: Lesson;
  /** Its editor, if it is made on this device. */
  editor?: string;
}

const files = import.meta.glob<string>("../../../lessons/{rules,strategy}/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The built-in lessons, in the order in which they are taught. */
export const LESSONS: Entry[] = COURSES.flatMap((course) =>
  Object.entries(files)
    .filter(([path]) => path.includes(`/${course}/`))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, source]) => ({
      id: path.replace(/^.*\/\d*-?|\.toml$/g, ""),
      course,
      lesson: readLesson(source),
    })),
);

/** The lesson that cures a kind of mistake. Strategy comes first, since a rule is seldom the cause. */
export function lessonOn(theme: ReasonTheme): Entry | undefined {
  const cures = LESSONS.filter(({ lesson }) => lesson.themes?.includes(theme));
  return cures.find(({ course }) => course === "strategy") ?? cures[0];
}

/** Whether a learner in this lesson has met the idea. A teacher's own lesson may use any. */
export function isTaught(theme: ReasonTheme, within: Entry): boolean {
  const place = LESSONS.indexOf(within);
  return place < 0 || LESSONS.slice(0, place + 1).some(({ lesson }) => lesson.themes?.includes(theme));
}
