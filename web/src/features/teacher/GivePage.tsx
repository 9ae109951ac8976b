import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href, navigate, noteScreen } from "@/app/router";
import { useClasses } from "@/classes/teacher";
import { t } from "@/i18n";
import { LESSONS } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { useOwnLessons } from "@/lessons/own";
import { Problem } from "@/online/Problem";
import { newId } from "@/storage/games";
import { Button, Empty, ErrorNote, Page, Row, Spinner, toast } from "@/ui";
import { useWork } from "@/ui/useWork";
import { assign, lessonWork } from "./assigning";

/** Asks which class gets a lesson, for a link from that lesson. */
export function GivePage({ lesson }: { lesson: string }): JSX.Element {
  const { value: classes, error, retry } = useClasses();
  const own = useOwnLessons();
  const [key] = useState(newId);
  const work = useWork();
  const entry = [...LESSONS, ...(own ?? [])].find(({ id }) => id === lesson);
  const isReady = classes && own;
  const give = async (id: string): Promise<void> => {
    const isStillHere = noteScreen();
    if (entry) await assign(id, await lessonWork(entry), key);
    toast(t("teacher-assign.done"));
    if (isStillHere()) navigate(href("classes", id, "work"), { replace: true });
  };
  return (
    <Page title={t("teacher-assign")} back={href("classes")}>
      {error ? <ErrorNote error={error} retry={retry} /> : !isReady && <Spinner />}
      {isReady && (!entry || classes.length === 0) && (
        <Empty icon="class" text={t(entry ? "teacher-give.no-class" : "learn-not-found")}>
          <Button kind="primary" href={href("classes")}>
            {t("nav-class")}
          </Button>
        </Empty>
      )}
      {entry && Boolean(classes?.length) && <p>{t("teacher-give", { title: worded(entry.lesson.title) })}</p>}
      <div class="rows">
        {entry &&
          classes?.map(({ id, name }) => (
            <Row
              key={id}
              icon="class"
              title={<bdi>{name}</bdi>}
              disabled={work.isBusy}
              onClick={() => work.run(() => give(id))}
            />
          ))}
      </div>
      <Problem error={work.error} />
    </Page>
  );
}
