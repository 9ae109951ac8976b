import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "@/i18n";
import type { Entry } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { Button, ErrorNote, Spinner, toast } from "@/ui";
import { LessonRow } from "./LessonRow";
import { addLesson, removeLesson } from "./own";

/** Lessons that a teacher has written, and the way to add one. */
export function OwnLessons({ own, done }: { own: Entry[]; done: Map<string, unknown> }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<{ isChecking?: boolean; error?: unknown }>({});
  const add = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    setState({ isChecking: true });
    try {
      toast(t("learn-own-added", { title: worded((await addLesson(file)).title) }));
      setState({});
    } catch (error) {
      setState({ error });
    }
    input.value = "";
  };
  const remove = async ({ id, lesson }: Entry): Promise<void> =>
    toast(t("learn-own-removed", { title: worded(lesson.title) }), {
      label: t("app-undo"),
      run: await removeLesson(id),
    });
  return (
    <section class="course" aria-labelledby="course-own">
      <h2 id="course-own">{t("learn-course-own")}</h2>
      <p class="small muted">{t("learn-course-own.about")}</p>
      <ol class="rows">
        {own.map((entry, index) => (
          <li key={entry.id} class="own-lesson">
            <LessonRow entry={entry} place={index + 1} isDone={done.has(entry.id)} />
            <Button
              kind="quiet"
              icon="trash"
              label={t("learn-own-remove", { title: worded(entry.lesson.title) })}
              onClick={() => remove(entry)}
            />
          </li>
        ))}
      </ol>
      {state.error !== undefined && <ErrorNote error={state.error} />}
      {state.isChecking && <Spinner label={t("learn-own-checking")} />}
      <input ref={picker} type="file" hidden onChange={(event) => add(event.currentTarget)} />
      <Button icon="upload" disabled={state.isChecking} onClick={() => picker.current?.click()}>
        {t("learn-own-add")}
      </Button>
    </section>
  );
}
