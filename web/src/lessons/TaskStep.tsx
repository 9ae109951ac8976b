import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color, LessonStep, Square, StepView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { Disc } from "@/board/Disc";
import { isSquare, type Mark } from "@/board/geometry";
import { namesOtherMove } from "@/coaching/wording";
import { ExerciseBoard } from "@/exercise/ExerciseBoard";
import { missText, tryDrawing } from "@/exercise/feedback";
import { Answer, Panel } from "@/exercise/Panel";
import { type Attempts, useExercise } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Button } from "@/ui";
import { isTaught } from "./catalog";
import { stepDrawing } from "./drawing";
import { answerSquares, wordsOf } from "./format";
import type { StepProps, Watchers } from "./LessonPlayer";
import { Options } from "./Options";
import { Prose } from "./Prose";
import { usePicks } from "./usePicks";

/** A step that asks for a move, some squares, an option, or a whole ending. */
export function TaskStep({
  entry,
  step,
  drawn,
  layout,
  back,
  skip,
  onward,
  companion,
  onDone,
  onTry,
  onShown,
}: StepProps & Watchers & { onDone: () => void }): JSX.Element {
  const isMove = !step.pick && !step.choose;
  const attempts = useExercise({ kind: "step", step }, drawn.view, {
    isMove,
    onVerdict: (verdict, made) => {
      onTry?.(verdict, made);
      if (verdict.finished) onDone();
    },
  });
  const { view, frame, phase, verdict, earlier, misses, attempt, retry } = attempts;
  const picks = usePicks(attempts);
  const help = useHelp(step, attempts, onShown);
  const onSquare = (square: Square): void => {
    if (phase === "wrong") retry();
    else if (isMove) attempt(square);
    else picks.add(square);
  };

  const miss = verdict && !verdict.right ? verdict : undefined;
  const reason = miss?.reasons.find((one) => isTaught(one.theme, entry) && !namesOtherMove(one));
  // The rules course names its square, and a teacher may want it found.
  const isOtherMove = entry.course === "own" && miss?.remark?.kind === "other-square";
  const isUntouched = frame.position === drawn.view.position;
  const [asked, tried] = [
    isUntouched ? stepDrawing(drawn) : { marks: [], arrows: [] },
    tryDrawing(attempts, miss?.written ? undefined : reason),
  ];
  const board = (
    <ExerciseBoard
      frame={frame}
      onSquare={step.choose ? undefined : onSquare}
      legal={step.hints && frame === view && phase !== "solved" ? view.legal : []}
      marks={[
        ...pickMarks(step, drawn, attempts, picks.pending),
        ...asked.marks,
        ...tried.marks,
        ...help.marks,
      ]}
      arrows={[...asked.arrows, ...tried.arrows]}
    />
  );

  const isOpen = phase === "asking" || phase === "waiting";
  const actions = (
    <>
      {!(step.choose && isOpen) && back}
      {step.choose && isOpen && <Options options={wordsOf(step.options)} wrong={misses} onChoose={attempt} />}
      {!step.choose && isOpen && misses.length > 0 && (
        <Button icon="hint" onClick={help.ask}>
          {t("learn-show-answer")}
        </Button>
      )}
      {isOpen && !step.choose && skip}
      {phase === "wrong" && (
        <Button kind="primary" onClick={retry}>
          {t("exercise-retry")}
        </Button>
      )}
      {phase === "solved" && onward}
    </>
  );
  const left = wordsOf(step.answer).length - earlier.length;
  return layout(
    frame,
    board,
    <Panel phase={phase} actions={actions} filler={companion}>
      {isOpen && (
        <p>
          {entry.course === "own" && !step.choose && view.turn && <ToMove color={view.turn} />}
          <Prose text={step.say} />
        </p>
      )}
      {miss && (
        <Answer right={false}>
          {miss.written ? (
            <Prose text={miss.written} />
          ) : isOtherMove ? (
            t("learn-other-move")
          ) : (
            missText(miss, reason)
          )}
        </Answer>
      )}
      {verdict?.right && isOpen && (
        <Answer right>{step.pick ? t("learn-found", { left }) : t("exercise-go-on")}</Answer>
      )}
      {phase === "solved" && step.done && (
        <Answer right>
          <Prose text={step.done} />
        </Answer>
      )}
    </Panel>,
  );
}

/** A teacher's words need not say whose turn it is. */
function ToMove({ color }: { color: Color }): JSX.Element {
  return (
    <b>
      <Disc color={color} /> {t("learn-to-move", { side: sideName(color) })}{" "}
    </b>
  );
}

/** The squares found so far, those that wait for a verdict, and the move that a question about flips is about. */
function pickMarks(
  { pick, at }: LessonStep,
  { view }: StepView,
  { earlier, frame }: Attempts,
  pending: Square[],
): Mark[] {
  if (!pick || frame.position !== view.position) return [];
  const found = earlier.map((square): Mark => ({ square, kind: "fill", tone: "good" }));
  found.push(...pending.map((square): Mark => ({ square, kind: "fill", tone: "info" })));
  return at ? [{ square: at, kind: "ring" }, ...found] : found;
}

/** Marks the answer for a learner who is stuck. Past an ending's first move, the coach knows it. */
function useHelp(
  step: LessonStep,
  { view, earlier, phase }: Attempts,
  onShown?: () => void,
): { marks: Mark[]; ask: () => void } {
  const [askedAt, setAskedAt] = useState<string>();
  const isAsked = askedAt === view.position && phase === "asking";
  const isLater = Boolean(step.finish) && earlier.length > 0;
  const { reply } = useCall("coach", isAsked && isLater ? { kind: "hint", game: view.game } : null);
  const squares = isLater
    ? wordsOf(reply?.hint.best).filter(isSquare)
    : answerSquares(step).filter((one) => !earlier.includes(one));
  return {
    marks: isAsked ? squares.map((square) => ({ square, kind: "ring", tone: "good" })) : [],
    ask: () => {
      setAskedAt(view.position);
      onShown?.();
    },
  };
}
