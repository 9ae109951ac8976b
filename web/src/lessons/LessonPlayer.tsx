import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, GameView, LessonStep, StepView, TryVerdict } from "@/api/types";
import { useCall } from "@/api/useCall";
import { BoardLayout } from "@/board/BoardLayout";
import { Tally } from "@/board/Tally";
import { Bar } from "@/exercise/Panel";
import type { Try } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { firstOpen } from "@/progress/lessons";
import { Button, ErrorNote, Page, Progress, Spinner } from "@/ui";
import type { Entry } from "./catalog";
import { isTask, worded } from "./format";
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
  /** Leads past a step that was passed on an earlier visit. */
  skip: ComponentChildren;
  companion: ComponentChildren;
}

export interface Watchers {
  onTry?: (verdict: TryVerdict, made: Try) => void;
  /** The learner asked for the answer. */
  onShown?: () => void;
}

interface PlayerProps extends Watchers {
  entry: Entry;
  /** Steps are counted from 1. */
  at: number;
  passed: number[];
  /** The lesson was finished before, so its last step sends nobody back to one that was left out. */
  isDone: boolean;
  exit: { link: string; label: string };
  /** Where the last step leads. */
  finish: string;
  companion?: ComponentChildren;
  /** Hears of each step as it opens, and so before it is passed. */
  onReach?: () => void;
  /** Small buttons in the bar under the board. */
  tools?: ComponentChildren;
  onGo: (step: number) => void;
  onPass: () => void;
  /** Starts the game that a step offers. */
  onGame: (view: GameView) => void;
}

/** One step of a lesson. It stores no place and no progress: whoever shows it does. */
export function LessonPlayer(props: PlayerProps): JSX.Element {
  const { entry, at, isDone, exit, finish, companion, onGo, onGame, onTry, onShown } = props;
  // A quick learner reaches the last step before a slow disk tells of the one before.
  const justPassed = useRef(new Set<number>()).current;
  const passed = [...props.passed, ...justPassed];
  const onPass = (): void => {
    justPassed.add(at);
    props.onPass();
  };
  const { lesson } = entry;
  const [title, total] = [worded(lesson.title), lesson.step.length];
  const step = lesson.step[at - 1];
  const { reply, error, retry } = useCall("learn", { kind: "steps", steps: lesson.step });
  const drawn = reply?.steps[at - 1];
  // The check only warns of a game on a finished board.
  const offersGame = step?.game && drawn?.view.turn !== null;
  useLayoutEffect(() => props.onReach?.(), [at]);
  useLayoutEffect(() => {
    if (step && !isTask(step) && !offersGame) onPass();
  }, [at, offersGame]);
  if (!step || !drawn) {
    if (!error) return <Spinner />;
    return (
      <Page title={title} back={exit.link}>
        <ErrorNote error={error} retry={retry} />
      </Page>
    );
  }

  const layout: StepProps["layout"] = (frame, board, panel) => {
    const steps = <Progress value={at} max={total} label={t("learn-step", { at, total })} />;
    const bar = (
      <Bar back={exit.link} backLabel={exit.label} title={title} detail={steps}>
        <Tally discs={frame.discs} turn={step.choose === "turn" ? null : frame.turn} />
        {props.tools}
      </Bar>
    );
    return (
      <BoardLayout title={title} board={board} under={bar}>
        {panel}
      </BoardLayout>
    );
  };
  const back = at > 1 && <Button icon="back" label={t("learn-previous")} onClick={() => onGo(at - 1)} />;
  const skip = at < total && (step.game ? offersGame : passed.includes(at)) && (
    <Button icon="forward" label={t("learn-following")} onClick={() => onGo(at + 1)} />
  );
  const next = at < total ? at + 1 : isDone ? undefined : firstOpen(passed, at, total);
  const play = (): void => {
    onPass();
    onGame(drawn.view);
  };
  const onward = offersGame ? (
    <Button kind="primary" onClick={play}>
      {t("learn-play")}
    </Button>
  ) : next ? (
    <Button kind="primary" onClick={() => onGo(next)}>
      {next > at ? t("learn-continue") : t("learn-left-out", { step: next })}
    </Button>
  ) : (
    <Button kind="primary" href={finish}>
      {t("learn-finish")}
    </Button>
  );
  const shared = { entry, step, drawn, layout, back, skip, onward, companion };
  if (!isTask(step)) return <ReadStep key={at} {...shared} />;
  return <TaskStep key={at} {...shared} onDone={onPass} onTry={onTry} onShown={onShown} />;
}
