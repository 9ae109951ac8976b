import { TomlError } from "smol-toml";
import { ApiError, call } from "@/api/call";
import type { Lesson } from "@/api/types";
import type { Entry } from "@/lessons/catalog";
import { readLesson } from "@/lessons/format";
import { progress, type Stamped, stamp, useAll } from "@/progress/progress";

const MOST_BYTES = 200_000;

/** A lesson that a teacher wrote, as its file had it. */
interface OwnLesson extends Stamped {
  source: string;
}

export function useOwnLessons(): Entry[] | undefined {
  const kept = useAll<OwnLesson>("own");
  return kept && [...kept].flatMap(([id, { source }]) => entryOf(id, source));
}

/** A restored backup may hold anything, and one broken lesson must not hide the courses. */
function entryOf(id: string, source: string): Entry[] {
  try {
    const lesson = readLesson(source);
    return lesson.title.en && lesson.title.fa && lesson.step.length > 0
      ? [{ id, course: "own", lesson }]
      : [];
  } catch {
    return [];
  }
}

/** Checks a lesson file against the rules and the engine, and keeps it. A file of the same name is replaced. */
export async function addLesson(file: File): Promise<Lesson> {
  if (file.size > MOST_BYTES) throw refusal("lesson-size", { limit: MOST_BYTES / 1000 });
  const source = (await file.text()).replace(/^\ufeff/, "");
  const lesson = read(source);
  await call("learn", { kind: "check-lesson", lesson });
  const kept: OwnLesson = { ...stamp(), source };
  await progress.put(`own/own-${file.name.replace(/\.\w+$/, "")}`, kept);
  return lesson;
}

/** Resolves to what brings the lesson back. */
export async function removeLesson(id: string): Promise<() => void> {
  const kept = await progress.get(`own/${id}`);
  await progress.remove(`own/${id}`);
  return () => kept && progress.put(`own/${id}`, kept);
}

function read(source: string): Lesson {
  try {
    return readLesson(source);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw refusal("lesson-syntax", { line: error.line, cause: error.message.split("\n")[0] });
  }
}

function refusal(code: string, details: Record<string, unknown>): ApiError {
  return new ApiError({ code, message: code, details });
}
