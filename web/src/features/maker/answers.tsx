import type { JSX } from "preact";
import type { GameView, LessonStep } from "@/api/types";
import { isSquare, type Mark } from "@/board/geometry";
import { t } from "@/i18n";
import { isTask, taskOf, wordsOf } from "@/lessons/format";
import { wrongSquares } from "./tasks";

/** What a teacher sees on a step's board and a pupil does not. */
export function answerMarks(step: LessonStep): Mark[] {
  if (!isTask(step)) return [];
  const [right, wrong] = [wordsOf(step.answer).filter(isSquare), wrongSquares(step).filter(isSquare)];
  return [
    ...right.map((square): Mark => ({ square, kind: "label", text: "✓", tone: "good" })),
    ...wrong.map((square): Mark => ({ square, kind: "cross", tone: "bad", text: t("maker-tool.wrong") })),
  ];
}

export function answerText({ answer }: LessonStep): string {
  const answers = wordsOf(answer);
  return t("maker-answer", { count: answers.length, answers: answers.join("\u00a0") });
}

/** The answers, and why the engine gives several. */
export function AnswerLine({ step, view }: { step: LessonStep; view: GameView }): JSX.Element | null {
  if (!isTask(step)) return null;
  const count = wordsOf(step.answer).length;
  const isAll = step.move && count === view.legal.length;
  const why = isAll ? "maker-answer.all" : taskOf(step) === "move-best" && count > 1 && "maker-answer.close";
  return (
    <p class="small">
      <b>{answerText(step)}</b>
      {why && <span class="maker-why muted">{t(why)}</span>}
    </p>
  );
}
