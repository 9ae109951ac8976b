import { useEffect, useRef, useState } from "preact/hooks";
import type { Lesson, LessonStep } from "@/api/types";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { NO_WORDS, taskOf, withDefaultWords, worded } from "@/lessons/format";
import { type MadeLesson, type MadeStep, made, madeLessons } from "@/lessons/made";
import { lessonOf, writeLesson } from "@/lessons/writing";
import { ifStored } from "@/storage/claim";
import { newId } from "@/storage/games";
import { toast } from "@/ui";

/** As the check has it. */
export const MOST_STEPS = 50;

/** It is made again on whatever the disk holds, so that no tab undoes another. */
export type Edit = (lesson: MadeLesson) => MadeLesson;
export type StepEdit = (step: LessonStep) => LessonStep;

export interface Draft {
  id: string;
  lesson: MadeLesson;
  change: (edit: Edit) => void;
}

export function newStep(step: LessonStep): MadeStep {
  return { key: newId(), updatedAt: Date.now(), step };
}

/** Resolves to the id of a lesson with this content: one that is here already, or a new one. */
export async function keepLesson(lesson: Lesson = { format: 1, title: NO_WORDS, step: [] }): Promise<string> {
  const source = writeLesson(lesson);
  const [known] = (await madeLessons()).find(([, one]) => writeLesson(lessonOf(one)) === source) ?? [];
  if (known) return known;
  const id = `made-${newId()}`;
  const { title, themes, step } = lesson;
  await made.put(id, { version: 1, updatedAt: Date.now(), title, themes, steps: step.map(newStep) });
  return id;
}

export function revise(id: string, edit: Edit): Promise<boolean> {
  const updatedAt = Date.now();
  return made.update(id, (old) => old && { ...edit(old), updatedAt });
}

export async function deleteLesson(id: string, lesson: MadeLesson): Promise<void> {
  await made.remove(id);
  offerUndo(t("learn-own-removed", { title: titleOf(lesson) }), () => void made.put(id, lesson));
}

export function offerUndo(text: string, run: () => void): void {
  toast(ifStored(text), { label: t("app-undo"), run });
}

export function titleOf(lesson: MadeLesson): string {
  return worded(withDefaultWords(lessonOf(lesson)).title);
}

export function editStep(key: string, edit: StepEdit): Edit {
  const updatedAt = Date.now();
  return (lesson) => ({
    ...lesson,
    steps: lesson.steps.map((one) => (one.key === key ? { key, updatedAt, step: edit(one.step) } : one)),
  });
}

/** Puts a step at an index, from wherever it was. */
export function placeStep(one: MadeStep, index = Infinity): Edit {
  return (lesson) => {
    const { steps } = dropStep(one.key)(lesson);
    steps.splice(index, 0, lesson.steps.find(({ key }) => key === one.key) ?? one);
    return { ...lesson, steps };
  };
}

/** A step that shows where the last one left the board, for the teacher to play on from. */
export function appendStep({ id, lesson, change }: Draft, { replace = false } = {}): void {
  const last = lesson.steps.at(-1)?.step;
  const shown = last && taskOf(last) === "read" ? last.then : undefined;
  const [board, moves] = [last?.board, [last?.moves, shown].filter(Boolean).join(" ") || undefined];
  const one = newStep({ board, moves, say: NO_WORDS, hints: true });
  change(placeStep(one));
  navigate(href("lessons", id, one.key), { replace });
}

function dropStep(key: string): Edit {
  return (lesson) => ({ ...lesson, steps: lesson.steps.filter((one) => one.key !== key) });
}

export function removeStep(one: MadeStep, index: number, change: (edit: Edit) => void): void {
  change(dropStep(one.key));
  offerUndo(t("maker-step-removed", { step: index + 1 }), () => change(placeStep(one, index)));
}

/** A lesson that follows every tab, null if there is none. This tab's edits show before they are stored. */
export function useDraft(id: string): [MadeLesson | null | undefined, (edit: Edit) => void] {
  const [lesson, setLesson] = useState<MadeLesson | null>();
  const edits = useRef(0);
  useEffect(() => {
    const read = async (): Promise<void> => {
      const [before, found] = [edits.current, await made.get(id)];
      // An edit that began meanwhile will call for a read of its own.
      if (edits.current === before) setLesson(found ?? null);
    };
    void read();
    return made.subscribe(read);
  }, [id]);
  const change = (edit: Edit): void => {
    edits.current++;
    setLesson((shown) => shown && edit(shown));
    void revise(id, edit);
  };
  return [lesson, change];
}
