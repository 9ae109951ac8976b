import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { list } from "@/i18n/format";
import type { Entry } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { ifStored } from "@/storage/claim";
import { Button, ErrorNote, Sheet, Spinner, toast } from "@/ui";
import { FileButton } from "@/ui/FileButton";
import { LessonRow, type Standing } from "./LessonRow";
import { addLesson, type Opened, openLesson, removeLesson } from "./own";

/** Lessons that a teacher has written, and the way to add one. */
export function OwnLessons({ own, standing }: { own: Entry[]; standing: Standing }): JSX.Element {
  const [state, setState] = useState<{ isChecking?: boolean; error?: unknown; clash?: Opened }>({});
  const add = async (opened: Opened, replaced: Entry[] = []): Promise<void> => {
    setState({});
    await addLesson(opened);
    for (const { id } of replaced) await removeLesson(id);
    toast(ifStored(t("learn-own-added", { title: worded(opened.lesson.title) })));
  };
  const open = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    setState({ isChecking: true });
    const opened = await openLesson(file);
    if (opened.isKnown) {
      setState({});
      toast(ifStored(t("learn-own-known", { title: worded(opened.lesson.title) })));
    } else if (opened.namesakes.length > 0) setState({ clash: opened });
    else await add(opened);
  };
  const remove = async ({ id, lesson }: Entry): Promise<void> => {
    const run = await removeLesson(id);
    toast(ifStored(t("learn-own-removed", { title: worded(lesson.title) })), { label: t("app-undo"), run });
  };
  return (
    <section class="course" aria-labelledby="course-own">
      <h2 id="course-own">{t("learn-course-own")}</h2>
      <p class="small muted">{t("learn-course-own.about")}</p>
      <ol class="rows">
        {own.map((entry, index) => (
          <li key={entry.id} class="own-lesson">
            <LessonRow entry={entry} order={index + 1} standing={standing} />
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
      <FileButton
        disabled={state.isChecking}
        onFiles={(files) => open(files).catch((error) => setState({ error }))}
      >
        {t("learn-own-add")}
      </FileButton>
      {state.clash && <Clash opened={state.clash} onAdd={add} close={() => setState({})} />}
    </section>
  );
}

/** Asks what becomes of the lessons whose files had the new one's name. */
function Clash(props: {
  opened: Opened;
  onAdd: (opened: Opened, replaced?: Entry[]) => void;
  close: () => void;
}): JSX.Element {
  const { opened, onAdd, close } = props;
  const choices = (
    <>
      <Button onClick={() => onAdd(opened, opened.namesakes)}>{t("learn-own-clash.replace")}</Button>
      <Button kind="primary" onClick={() => onAdd(opened)}>
        {t("learn-own-clash.keep")}
      </Button>
    </>
  );
  const earlier = list(opened.namesakes.map(({ lesson }) => worded(lesson.title)));
  return (
    <Sheet title={t("learn-own-clash")} onClose={close} footer={choices}>
      <p>{t("learn-own-clash.about", { earlier, title: worded(opened.lesson.title) })}</p>
    </Sheet>
  );
}
