import type { JSX } from "preact";
import type { GameView, LessonStep } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href, navigate, noteScreen } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { Tally } from "@/board/Tally";
import { Backdrop, stepsInOrder } from "@/exercise/Backdrop";
import { ExerciseBoard } from "@/exercise/ExerciseBoard";
import { Answer, Bar, Panel } from "@/exercise/Panel";
import { useExercise } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Button, ErrorNote, Page, Progress, Spinner } from "@/ui";
import { answersIn, landAfter, QUESTIONS, settleIn } from "./placement";

/** A few positions, one try at each, until two are missed. The address keeps the answers through a reload. */
export function PlacementPage({ given }: { given: string }): JSX.Element {
  const answers = answersIn(given);
  const { reply, error, retry } = useCall("learn", { kind: "steps", steps: QUESTIONS });
  const at = answers.length;
  const [step, view] = [QUESTIONS[at], reply?.steps[at]?.view];
  if (!step || !view) {
    if (!error) return <Spinner />;
    return (
      <Page title={t("placement-title")} back={href("learn")}>
        <ErrorNote error={error} retry={retry} />
      </Page>
    );
  }
  const onAnswer = async (isRight: boolean): Promise<void> => {
    const soFar = [...answers, isRight];
    const land = landAfter(soFar);
    if (!land)
      return navigate(`${href("learn", "place")}?answers=${soFar.map(Number).join("")}`, { replace: true });
    const isStillHere = noteScreen();
    await settleIn(land);
    if (isStillHere()) navigate(href("learn", "next"), { replace: true });
  };
  return <Question key={at} at={at} step={step} view={view} onAnswer={onAnswer} />;
}

function Question(props: {
  at: number;
  step: LessonStep;
  view: GameView;
  onAnswer: (isRight: boolean) => void;
}): JSX.Element {
  const { at, step, view, onAnswer } = props;
  const { frame, phase, verdict, attempt } = useExercise({ kind: "step", step }, view, { isMove: true });
  const isOnRules = at === 0;
  // Past the rules, a square that is not legal is a slip of the finger.
  const judged = verdict && (isOnRules || !verdict.illegal) ? verdict : undefined;
  const title = t("placement-title");
  const board = (
    <ExerciseBoard
      frame={frame}
      onSquare={(square) => judged ?? attempt(square)}
      legal={isOnRules || phase !== "asking" ? [] : view.legal}
    />
  );
  const count = { at: at + 1, total: QUESTIONS.length };
  const steps = <Progress value={count.at} max={count.total} label={t("learn-step", count)} />;
  const bar = (
    <Bar back={href("learn")} backLabel={t("learn-all")} title={title} detail={steps}>
      <Tally discs={frame.discs} turn={frame.turn} />
    </Bar>
  );
  const action = (
    <Button kind={judged && "primary"} onClick={() => onAnswer(judged?.right ?? false)}>
      {t(judged ? "learn-continue" : "placement-skip")}
    </Button>
  );
  const backdrop = <Backdrop land="garden" steps={stepsInOrder(at, count.total)} />;
  const outcome = judged && (judged.right ? "solved" : "wrong");
  return (
    <BoardLayout title={title} board={board} under={bar}>
      <Panel phase={outcome ?? "asking"} actions={action} filler={backdrop}>
        {judged ? (
          <Answer right={judged.right}>{t(judged.right ? "placement-right" : "placement-wrong")}</Answer>
        ) : (
          <p>
            {t(isOnRules ? "placement-task.rules" : "placement-task", {
              side: sideName(view.turn ?? "black"),
            })}
          </p>
        )}
      </Panel>
    </BoardLayout>
  );
}
