import { call } from "@/api/call";
import { refusal } from "@/api/transport";
import type { Lesson, LessonFinding } from "@/api/types";
import { href } from "@/app/router";
import { progress, readAll, type Stamped, stamp } from "@/progress/progress";
import { newId } from "@/storage/games";
import { stores } from "@/storage/stores";
import { useStored } from "@/storage/useStored";
import type { Entry } from "./catalog";
import { findingText } from "./findings";
import { parseLesson, readLesson, withDefaultWords } from "./format";
import { made, madeLessons } from "./made";
import { lessonOf, writeLesson } from "./writing";

const PREFIX = "own-";

/** A lesson that came as a file or a link. It was checked then, and is never checked again. */
interface OwnLesson extends Stamped {
  source: string;
  /** The file's name without its ending. Where it is absent, the id holds it. */
  file?: string;
}

/** A lesson that has been checked, and is still to be kept. */
export interface Opened {
  source: string;
  file: string;
  /** The id of this very lesson, if it is kept already. */
  known?: string;
  /** The lessons that came from files of the same name. */
  namesakes: Entry[];
}

/** The lessons that are not built in: those made here that have a step, and then those that were received. */
export function useOwnLessons(): Entry[] | undefined {
  return useStored(stores.documents, ownLessons, []).value;
}

async function ownLessons(): Promise<Entry[]> {
  const begun = (await madeLessons()).filter(([, { steps }]) => steps.length > 0);
  const mine = begun.map(([id, one]): Entry => {
    return { id, course: "own", lesson: withDefaultWords(lessonOf(one)), editor: href("lessons", id) };
  });
  const received = [...(await readAll<OwnLesson>("own"))];
  return [...mine, ...received.flatMap(([id, { source }]) => entryOf(id, source))];
}

export function isReceived({ id }: Entry): boolean {
  return id.startsWith(PREFIX);
}

/** A restored backup may hold anything, and one broken lesson must not hide the courses. */
function entryOf(id: string, source: string): Entry[] {
  try {
    const lesson = readLesson(source);
    return lesson.step.length > 0 ? [{ id, course: "own", lesson }] : [];
  } catch {
    return [];
  }
}

/** The text of one of the own lessons, to hand on. One that is made here must have no fault. */
export async function lessonSource(id: string): Promise<string> {
  const [mine, received] = [await made.get(id), (await progress.get(`own/${id}`)) as OwnLesson | undefined];
  if (received) return received.source;
  const source = mine ? writeLesson(lessonOf(mine)) : "";
  const fault = (await findingsIn(source)).find(({ isWarning }) => !isWarning);
  if (fault) throw refusal("bad-lesson-unready", { cause: findingText(fault, false) });
  return source;
}

/** What the rules alone find in a lesson's text. */
export async function findingsIn(text: string, signal?: AbortSignal): Promise<LessonFinding[]> {
  return (await call("learn", { kind: "read-lesson", from: { text } }, signal)).findings;
}

/** How a lesson stands to those that were received before it. */
export async function compareLesson(lesson: Lesson, file: string): Promise<Opened> {
  const source = writeLesson(lesson);
  const all = [...(await readAll<OwnLesson>("own"))].filter(
    ([id, own]) => entryOf(id, own.source).length > 0,
  );
  const namesakes = all
    .filter(([id, own]) => (own.file ?? id.slice(PREFIX.length)) === file)
    .flatMap(([id, own]) => entryOf(id, own.source));
  const [known] = all.find(([, own]) => writeLesson(parseLesson(own.source)) === source) ?? [];
  return { source, file, namesakes, known };
}

/** Keeps a lesson under an id that no other has had, so that it inherits nobody's progress. */
export async function addLesson({ source, file }: Opened): Promise<string> {
  const plain = PREFIX + file;
  const traces = await Promise.all(
    ["own", "lesson", "place"].map((kind) => progress.get(`${kind}/${plain}`)),
  );
  const kept: OwnLesson = { ...stamp(), source, file };
  const id = traces.some(Boolean) ? `${plain}-${newId()}` : plain;
  await progress.put(`own/${id}`, kept);
  return id;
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
