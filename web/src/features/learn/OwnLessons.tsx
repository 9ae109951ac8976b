import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { list } from "@/i18n/format";
import type { Entry } from "@/lessons/catalog";
import { withDefaultWords, worded } from "@/lessons/format";
import { LessonFileButton } from "@/lessons/LessonFileButton";
import { addLesson, compareLesson, type Opened, removeLesson } from "@/lessons/own";
import { ifStored } from "@/storage/claim";
import { Button, Sheet, toast } from "@/ui";
import { LessonRow, type Standing } from "./LessonRow";

type Titled = Opened & { title: string };

/** Lessons that a teacher has written, and the way to add one. */
export function OwnLessons({ own, standing }: { own: Entry[]; standing: Standing }): JSX.Element {
  const [clash, setClash] = useState<Titled>();
  const add = async (opened: Titled, replaced: Entry[] = []): Promise<void> => {
    setClash(undefined);
    await addLesson(opened);
    for (const { id } of replaced) await removeLesson(id);
    toast(ifStored(t("learn-own-added", { title: opened.title })));
  };
  const open = async (lesson: Lesson, name: string): Promise<void> => {
    const opened = { ...(await compareLesson(lesson, name)), title: worded(withDefaultWords(lesson).title) };
    if (opened.known) toast(ifStored(t("learn-own-known", { title: opened.title })));
    else if (opened.namesakes.length > 0) setClash(opened);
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
      <LessonFileButton onLesson={open} />
      <Button icon="edit" href={href("lessons")}>
        {t("learn-own-make")}
      </Button>
      {clash && <Clash opened={clash} onAdd={add} close={() => setClash(undefined)} />}
    </section>
  );
}

/** Asks what becomes of the lessons whose files had the new one's name. */
function Clash(props: {
  opened: Titled;
  onAdd: (opened: Titled, replaced?: Entry[]) => void;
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
      <p>{t("learn-own-clash.about", { earlier, title: opened.title })}</p>
    </Sheet>
  );
}
