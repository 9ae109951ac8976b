import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame, LessonStep, StepView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { Tally } from "@/board/Tally";
import { Bar } from "@/exercise/Panel";
import { t } from "@/i18n";
import { type Entry, LESSONS } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { finishLesson } from "@/progress/progress";
import { startGame } from "@/session";
import { Button, ErrorNote, Page, Progress, Spinner } from "@/ui";
import { isNewcomer } from "./newcomer";
import { ReadStep } from "./ReadStep";
import { TaskStep } from "./TaskStep";

export interface StepProps {
  entry: Entry;
  step: LessonStep;
  drawn: StepView;
  /** Puts the step's board and words into the lesson's screen. */
  layout: (frame: Frame, board: ComponentChildren, panel: ComponentChildren) => JSX.Element;
  back: ComponentChildren;
  /** The button that leads on, once the step is done. */
  onward: ComponentChildren;
  onDone: () => void;
}

export function LessonPage({ entry, wanted }: { entry: Entry; wanted: number }): JSX.Element {
  const { id, lesson } = entry;
  const [title, total] = [worded(lesson.title), lesson.step.length];
  const at = Math.max(1, Math.min(total, Math.trunc(wanted) || 1));
  const { reply, error, retry } = useCall("learn", { kind: "steps", steps: lesson.step });
  useEffect(() => {
    if (isNewcomer.value) isNewcomer.value = false;
  }, []);
  const [step, drawn] = [lesson.step[at - 1], reply?.steps[at - 1]];
  if (!step || !drawn) {
    if (!error) return <Spinner />;
    return (
      <Page title={title} back={href("learn")}>
        <ErrorNote error={error} retry={retry} />
      </Page>
    );
  }

  const goTo = (number: number): void => navigate(`${href("learn", id)}?step=${number}`, { replace: true });
  const layout: StepProps["layout"] = (frame, board, panel) => {
    const progress = <Progress value={at} max={total} label={t("learn-step", { at, total })} />;
    const bar = (
      <Bar back={href("learn")} backLabel={t("learn-all")} title={title} detail={progress}>
        <Tally discs={frame.discs} turn={step.choose === "turn" ? null : frame.turn} />
      </Bar>
    );
    return (
      <BoardLayout title={title} board={board} under={bar}>
        {panel}
      </BoardLayout>
    );
  };
  const back = at > 1 && <Button icon="back" label={t("learn-previous")} onClick={() => goTo(at - 1)} />;
  const onward =
    at < total && !step.game ? (
      <Button kind="primary" onClick={() => goTo(at + 1)}>
        {t("learn-continue")}
      </Button>
    ) : (
      <Leave entry={entry} game={step.game ? drawn : undefined} />
    );
  const onDone = (): void => {
    if (at === total && !step.game) void finishLesson(id);
  };
  const Step = step.move?.length || step.pick || step.choose || step.finish ? TaskStep : ReadStep;
  return <Step key={at} {...{ entry, step, drawn, layout, back, onward, onDone }} />;
}

/** From a lesson's last step: to its coached game, to the next lesson, or to the puzzles after the last. */
function Leave({ entry, game }: { entry: Entry; game?: StepView }): JSX.Element {
  if (game) {
    const play = (): void => {
      void finishLesson(entry.id);
      startGame({ ...game.view.game, color: game.view.turn ?? "black", level: 1, coached: true });
    };
    return (
      <Button kind="primary" onClick={play}>
        {t("learn-play")}
      </Button>
    );
  }
  const next = LESSONS[LESSONS.indexOf(entry) + 1];
  const [link, words] =
    entry.course === "own"
      ? [href("learn"), t("learn-all")]
      : next
        ? [href("learn", next.id), t("learn-next", { title: worded(next.lesson.title) })]
        : [href("puzzles"), t("learn-to-puzzles")];
  return (
    <Button kind="primary" href={link}>
      {words}
    </Button>
  );
}
