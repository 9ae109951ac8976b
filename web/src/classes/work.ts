import type { ClassAssignment, ClassWork } from "@/api/types";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { type Entry, LESSONS } from "@/lessons/catalog";
import { readLesson, worded } from "@/lessons/format";
import { insist } from "@/online/requests";
import type { Opponent } from "@/storage/games";
import { classPath } from "./requests";

export function builtInLesson(work: ClassWork): Entry | undefined {
  return work.kind === "lesson" ? LESSONS.find(({ id }) => id === work.lesson) : undefined;
}

export function opponentOf(level: string): Opponent {
  return Number(level) || (level as Opponent);
}

export function workTitle(work: ClassWork): string {
  if (work.kind === "opponent") return t("class-beat", { name: levelName(opponentOf(work.level)) });
  if (work.kind === "puzzles")
    return work.theme ? t("class-puzzles-on", { theme: themeName(work.theme) }) : t("nav-puzzles");
  const entry = builtInLesson(work);
  return entry ? worded(entry.lesson.title) : work.title;
}

/** An assignment's lesson never changes, so a connection that is lost later takes nothing away. */
const fetched = new Map<string, Entry>();

/** The lesson of an assignment that is one: built in, or the teacher's own. */
export async function lessonOf(
  from: { class: string; token: string },
  { id, work }: ClassAssignment,
  signal: AbortSignal,
): Promise<Entry> {
  const path = classPath(from.class, `/lessons/${id}`);
  const known = builtInLesson(work) ?? fetched.get(path);
  if (known) return known;
  const { text } = await insist<{ text: string }>(path, { token: from.token, signal });
  const entry: Entry = { id: `assigned-${id}`, course: "own", lesson: readLesson(text) };
  fetched.set(path, entry);
  return entry;
}
