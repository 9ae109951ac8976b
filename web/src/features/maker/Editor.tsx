import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { pause } from "@/api/transport";
import type { LessonFinding } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import type { MadeLesson } from "@/lessons/made";
import { findingsIn } from "@/lessons/own";
import { lessonOf, writeLesson } from "@/lessons/writing";
import { Button, Empty, Page, Spinner } from "@/ui";
import { type Draft, useDraft } from "./drafts";
import { Outline } from "./Outline";
import { StepEditor } from "./StepEditor";
import { useWritingLanguage } from "./words";

/** A pause in typing, after which the lesson is checked. */
const CHECK_AFTER_MS = 300;

interface Place {
  stepKey?: string;
  /** How the lesson's player, which knows no keys, names a step. */
  stepNumber: number;
}

export function Editor({ id, ...place }: Place & { id: string }): JSX.Element {
  const [lesson, change] = useDraft(id);
  if (lesson) return <Opened draft={{ id, lesson, change }} {...place} />;
  if (lesson === undefined) return <Spinner />;
  return (
    <Page title={t("maker-title")}>
      <Empty icon="learn" text={t("maker-not-found")}>
        <Button kind="primary" href={href("lessons")}>
          {t("maker-title")}
        </Button>
      </Empty>
    </Page>
  );
}

function Opened({ draft, stepKey, stepNumber }: Place & { draft: Draft }): JSX.Element {
  const { id, lesson } = draft;
  useWritingLanguage(lesson);
  const findings = useFindings(lesson);
  const numbered = lesson.steps[stepNumber - 1]?.key;
  useLayoutEffect(() => {
    if (numbered) navigate(href("lessons", id, numbered), { replace: true });
  }, [numbered]);
  const index = lesson.steps.findIndex(({ key }) => key === (stepKey ?? numbered));
  const one = lesson.steps[index];
  if (!one) return <Outline draft={draft} findings={findings} />;
  const about = findings.filter(({ step }) => step === index + 1);
  return <StepEditor key={one.key} draft={draft} one={one} index={index} findings={about} />;
}

function useFindings(lesson: MadeLesson): LessonFinding[] {
  const source = lesson.steps.length > 0 ? writeLesson(lessonOf(lesson)) : null;
  const check = async (signal: AbortSignal): Promise<LessonFinding[]> => {
    await pause(CHECK_AFTER_MS, signal);
    return source ? findingsIn(source, signal) : [];
  };
  return useAsync(check, [source]).latest ?? [];
}
