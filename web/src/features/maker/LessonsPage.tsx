import "./maker.css";
import type { JSX } from "preact";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { Lesson, LessonFinding } from "@/api/types";
import { href, navigate, noteScreen, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { date } from "@/i18n/format";
import { findingText } from "@/lessons/findings";
import { parseLesson, worded } from "@/lessons/format";
import { LessonFileButton } from "@/lessons/LessonFileButton";
import { made, madeLessons } from "@/lessons/made";
import { isReceived, lessonSource, useOwnLessons } from "@/lessons/own";
import { useStored } from "@/storage/useStored";
import { Button, Page, Row, Spinner, toast } from "@/ui";
import { keepLesson, titleOf } from "./drafts";
import { Editor } from "./Editor";
import { SharedLesson } from "./SharedLesson";

/** `#/lessons` lists the lessons that are made here. Under it are `ID`, `ID/STEP` and a link's `shared`. */
export default function LessonsPage({ parts: [id, step], query }: PageProps): JSX.Element {
  if (id === "shared") return <SharedLesson query={query} />;
  return id ? <Editor key={id} id={id} stepKey={step} stepNumber={Number(query.get("step"))} /> : <Shelf />;
}

async function edit(lesson?: Lesson): Promise<void> {
  const isStillHere = noteScreen();
  const id = await keepLesson(lesson);
  if (isStillHere()) navigate(href("lessons", id));
}

/** The editor repeats the other warnings, but does not ask the engine again. */
function editFile(lesson: Lesson, _: string, warnings: LessonFinding[]): Promise<void> {
  for (const one of warnings) if (["unclear", "unproven"].includes(one.code)) toast(findingText(one, true));
  return edit(lesson);
}

/** The core spells the squares plainly. What it can no longer read is taken as it was kept. */
async function editCopy(id: string): Promise<void> {
  const text = await lessonSource(id);
  await edit((await call("learn", { kind: "read-lesson", from: { text } })).lesson ?? parseLesson(text));
}

function Shelf(): JSX.Element {
  const { value: lessons } = useStored(made, madeLessons, []);
  const received = useOwnLessons()?.filter(isReceived);
  if (!lessons || !received) return <Spinner />;
  return (
    <Page title={t("maker-title")} back={href("learn")}>
      <p class="muted">{t("maker-title.about")}</p>
      <Button kind="primary" icon="plus" onClick={() => void edit()}>
        {t("maker-new")}
      </Button>
      <div class="rows">
        {lessons.map(([id, one]) => (
          <Row
            key={id}
            icon="learn"
            href={href("lessons", id)}
            title={titleOf(one)}
            text={t("maker-summary", {
              size: t("learn-steps", { count: one.steps.length }),
              date: date(one.updatedAt),
            })}
          />
        ))}
      </div>
      <LessonFileButton onLesson={editFile} />
      {received.length > 0 && <h2>{t("maker-received")}</h2>}
      <div class="rows">
        {received.map(({ id, lesson }) => (
          <Row
            key={id}
            icon="copy"
            title={worded(lesson.title)}
            text={t("maker-received.copy")}
            onClick={() => void editCopy(id).catch(reportError)}
          />
        ))}
      </div>
    </Page>
  );
}
