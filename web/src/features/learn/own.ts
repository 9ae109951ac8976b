import { TomlError } from "smol-toml";
import { call } from "@/api/call";
import { refusal } from "@/api/transport";
import type { Lesson } from "@/api/types";
import type { Entry } from "@/lessons/catalog";
import { readLesson } from "@/lessons/format";
import { progress, readAll, type Stamped, stamp, useAll } from "@/progress/progress";
import { newId } from "@/storage/games";

const MOST_BYTES = 200_000;
const PREFIX = "own-";

/** A lesson that a teacher wrote, as its file had it. */
interface OwnLesson extends Stamped {
  source: string;
  /** The file's name without its ending. Where it is absent, the id holds it. */
  file?: string;
}

/** A lesson file that has been checked. */
export interface Opened {
  lesson: Lesson;
  source: string;
  file: string;
  /** Whether this very text is kept already. */
  isKnown: boolean;
  /** The lessons that came from files of the same name. */
  namesakes: Entry[];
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

/** Checks a lesson file against the rules and the engine. */
export async function openLesson(chosen: File): Promise<Opened> {
  if (chosen.size > MOST_BYTES) throw refusal("lesson-size", { limit: MOST_BYTES / 1000 });
  const source = (await chosen.text()).replace(/^\ufeff/, "");
  const [lesson, file] = [read(source), chosen.name.replace(/\.\w+$/, "")];
  await call("learn", { kind: "check-lesson", lesson });
  const all = [...(await readAll<OwnLesson>("own"))];
  const namesakes = all
    .filter(([id, own]) => (own.file ?? id.slice(PREFIX.length)) === file)
    .flatMap(([id, own]) => entryOf(id, own.source));
  return { lesson, source, file, namesakes, isKnown: all.some(([, own]) => own.source === source) };
}

/** Keeps a lesson under an id that no other has had, so that it inherits nobody's progress. */
export async function addLesson({ source, file }: Opened): Promise<void> {
  const plain = PREFIX + file;
  const traces = await Promise.all(
    ["own", "lesson", "place"].map((kind) => progress.get(`${kind}/${plain}`)),
  );
  const kept: OwnLesson = { ...stamp(), source, file };
  await progress.put(`own/${traces.some(Boolean) ? `${plain}-${newId()}` : plain}`, kept);
}

/** Resolves to what brings the lesson back. */
export async function removeLesson(id: string): Promise<() => void> {
  const kept = await progress.get(`own/${id}`);
  await progress.remove(`own/${id}`);
  return async () => {
    const isTaken = await progress.get(`own/${id}`);
    if (kept) await progress.put(`own/${isTaken ? `${id}-${newId()}` : id}`, kept);
  };
}

function read(source: string): Lesson {
  try {
    return readLesson(source);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw refusal("lesson-syntax", { line: error.line, cause: error.message.split("\n")[0] });
  }
}
