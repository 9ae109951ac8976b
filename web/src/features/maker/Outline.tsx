import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "@/api/host";
import type { LessonFinding, LessonStep, Position } from "@/api/types";
import { useCall } from "@/api/useCall";
import { findPage } from "@/app/features";
import { href, navigate } from "@/app/router";
import { Board } from "@/board/Board";
import { t } from "@/i18n";
import { Findings, hasFault } from "@/lessons/findings";
import { DEFAULT_WORDS, isBlank, isTask, NO_WORDS, taskOf, worded } from "@/lessons/format";
import { announce, Button, Page, Row } from "@/ui";
import { answerText } from "./answers";
import { appendStep, type Draft, deleteLesson, MOST_STEPS, placeStep, removeStep } from "./drafts";
import { ShareSheet } from "./ShareSheet";
import { taskName } from "./tasks";
import { LanguageChoice, WordsField } from "./words";

/** A lesson's title, its steps in order, and all that can be done with it. */
export function Outline({ draft, findings }: { draft: Draft; findings: LessonFinding[] }): JSX.Element {
  const { id, lesson, change } = draft;
  const [isSharing, setSharing] = useState(false);
  const disabled = lesson.steps.length === 0 || hasFault(findings);
  const query = `?${new URLSearchParams({ lesson: id })}`;
  const remove = (): void => {
    navigate(href("lessons"), { replace: true });
    void deleteLesson(id, lesson);
  };
  const tryIt = (
    <Button small icon="start" disabled={disabled} href={`${href("learn", id)}?step=1`}>
      {t("maker-try")}
    </Button>
  );
  return (
    <Page title={t("maker-edit")} back={href("lessons")} actions={tryIt}>
      <div class="stack">
        <WordsField
          label={t("maker-name")}
          isLine
          text={lesson.title}
          otherwise={DEFAULT_WORDS.title}
          onWords={(words) => change((now) => ({ ...now, title: { ...now.title, ...words } }))}
        />
        <LanguageChoice />
        <p class="small muted">{t("maker-language.about")}</p>
      </div>
      <Steps draft={draft} />
      <Findings findings={findings} />
      <Button
        kind={lesson.steps.length === 0 ? "primary" : "plain"}
        icon="plus"
        disabled={lesson.steps.length >= MOST_STEPS}
        onClick={() => appendStep(draft)}
      >
        {t("maker-new-step")}
      </Button>
      <p class="small muted">{t("maker-new-step.elsewhere")}</p>
      <div class="rows">
        {host.value.online && findPage("classes") && (
          <Row
            icon="class"
            title={t("maker-assign")}
            disabled={disabled}
            href={href("classes", "assign") + query}
          />
        )}
        <Row icon="link" title={t("maker-share")} disabled={disabled} onClick={() => setSharing(true)} />
        {findPage("present") && (
          <Row icon="present" title={t("maker-present")} disabled={disabled} href={href("present") + query} />
        )}
        {findPage("worksheet") && (
          <Row
            icon="print"
            title={t("maker-worksheet")}
            disabled={disabled}
            href={href("worksheet") + query}
          />
        )}
        <Row icon="trash" title={t("maker-delete")} onClick={remove} />
      </div>
      {isSharing && <ShareSheet id={id} title={lesson.title} close={() => setSharing(false)} />}
    </Page>
  );
}

function Steps({ draft: { id, lesson, change } }: { draft: Draft }): JSX.Element {
  const positionOf = usePositions(lesson.steps.map(({ step }) => step));
  return (
    <ol class="rows">
      {lesson.steps.map((one, index) => {
        const [{ step }, named] = [one, { step: index + 1 }];
        const position = positionOf(step);
        const move = (to: number): void => {
          change(placeStep(one, to));
          announce(t("maker-step-moved", { step: to + 1 }));
        };
        return (
          <li key={one.key} class="maker-step">
            <a href={href("lessons", id, one.key)}>
              <span class="maker-thumb" aria-hidden="true">
                {position && <Board position={position} diagram />}
              </span>
              <span class="row-words">
                <span>{isBlank(step.say) ? taskName(taskOf(step)) : worded(step.say)}</span>
                <small>
                  {isTask(step) ? answerText(step) : !isBlank(step.say) && taskName(taskOf(step))}
                </small>
              </span>
            </a>
            <div class="maker-step-tools">
              <span class="control-label">{t("lesson-place.step-first", named)}</span>
              <Button
                kind="quiet"
                icon="up"
                label={t("maker-step-up", named)}
                disabled={index === 0}
                onClick={() => move(index - 1)}
              />
              <Button
                kind="quiet"
                icon="down"
                label={t("maker-step-down", named)}
                disabled={index === lesson.steps.length - 1}
                onClick={() => move(index + 1)}
              />
              <Button
                kind="quiet"
                icon="trash"
                label={t("maker-step-remove", named)}
                onClick={() => removeStep(one, index, change)}
              />
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** The boards are asked for in one order, so that moving a step redraws none. */
function usePositions(steps: LessonStep[]): (step: LessonStep) => Position | undefined {
  const nameOf = ({ board, moves }: LessonStep): string => JSON.stringify({ board, moves, say: NO_WORDS });
  const names = [...new Set(steps.map(nameOf))].sort();
  const { reply } = useCall("learn", { kind: "steps", steps: names.map((name) => JSON.parse(name)) });
  return (step) => reply?.steps[names.indexOf(nameOf(step))]?.view.position;
}
