import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Frame, GameView, LessonStep, StepView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { Tally } from "@/board/Tally";
import { Bar } from "@/exercise/Panel";
import { t } from "@/i18n";
import type { Entry } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { firstOpen, passStep, reachStep, readPlace } from "@/progress/lessons";
import { progress } from "@/progress/progress";
import { ROUTE } from "@/progress/route";
import { useStored } from "@/storage/useStored";
import { Button, ErrorNote, Page, Progress, Spinner } from "@/ui";
import { Companion } from "./Companion";
import { isNewcomer } from "./newcomer";
import { ReadStep } from "./ReadStep";
import { challenge } from "./stops";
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

/** Opens at the `wanted` step, or else where the lesson was left. */
export function LessonPage({ entry, wanted }: { entry: Entry; wanted: number }): JSX.Element {
  const { id, lesson } = entry;
  const { value: kept } = useStored(
    progress,
    async () => ({ place: await readPlace(id), isDone: Boolean(await progress.get(`lesson/${id}`)) }),
    [id],
  );
  useLayoutEffect(() => {
    if (kept && !wanted) goTo(id, kept.place?.at || 1);
  }, [Boolean(kept), wanted]);
  if (!kept || !wanted) return <Spinner />;
  const at = Math.max(1, Math.min(lesson.step.length, wanted));
  return <Steps entry={entry} at={at} passed={kept.place?.passed ?? []} isDone={kept.isDone} />;
}

function goTo(id: string, step: number): void {
  navigate(`${href("learn", id)}?step=${step}`, { replace: true });
}

function Steps(props: { entry: Entry; at: number; passed: number[]; isDone: boolean }): JSX.Element {
  const { entry, at, passed, isDone } = props;
  const { id, lesson } = entry;
  const [title, total] = [worded(lesson.title), lesson.step.length];
  const step = lesson.step[at - 1];
  const isTask = Boolean(step?.move?.length || step?.pick || step?.choose || step?.finish);
  const pass = (): void => void passStep(id, at, total);
  useLayoutEffect(() => {
    void reachStep(id, at);
    if (!isTask && !step?.game) pass();
  }, [at]);
  const { reply, error, retry } = useCall("learn", { kind: "steps", steps: lesson.step });
  useEffect(() => {
    if (isNewcomer.value) isNewcomer.value = false;
  }, []);
  const drawn = reply?.steps[at - 1];
  if (!step || !drawn) {
    if (!error) return <Spinner />;
    return (
      <Page title={title} back={href("learn")}>
        <ErrorNote error={error} retry={retry} />
      </Page>
    );
  }

  const layout: StepProps["layout"] = (frame, board, panel) => {
    const steps = <Progress value={at} max={total} label={t("learn-step", { at, total })} />;
    const bar = (
      <Bar back={href("learn")} backLabel={t("learn-all")} title={title} detail={steps}>
        <Tally discs={frame.discs} turn={step.choose === "turn" ? null : frame.turn} />
      </Bar>
    );
    return (
      <BoardLayout title={title} board={board} under={bar}>
        {panel}
      </BoardLayout>
    );
  };
  const back = at > 1 && <Button icon="back" label={t("learn-previous")} onClick={() => goTo(id, at - 1)} />;
  const skip = at < total && passed.includes(at) && (
    <Button icon="forward" label={t("learn-following")} onClick={() => goTo(id, at + 1)} />
  );
  const next = at < total ? at + 1 : isDone ? undefined : firstOpen(passed, at, total);
  const onward = step.game ? (
    <PlayButton view={drawn.view} onPlay={pass} />
  ) : next ? (
    <Button kind="primary" onClick={() => goTo(id, next)}>
      {next > at ? t("learn-continue") : t("learn-left-out", { step: next })}
    </Button>
  ) : (
    <Leave entry={entry} />
  );
  const stop = ROUTE.find((one) => one.kind === "lesson" && one.entry === entry);
  const companion = <Companion stop={stop} total={total} at={at} passed={passed} />;
  const shared = { entry, step, drawn, layout, back, skip, onward, companion };
  return isTask ? <TaskStep key={at} {...shared} onDone={pass} /> : <ReadStep key={at} {...shared} />;
}

function PlayButton({ view, onPlay }: { view: GameView; onPlay: () => void }): JSX.Element {
  const play = (): void => {
    onPlay();
    challenge(1, { ...view.game, color: view.turn ?? "black", coached: true });
  };
  return (
    <Button kind="primary" onClick={play}>
      {t("learn-play")}
    </Button>
  );
}

/** From a lesson's last step to its stars. A teacher's lesson is not on the path, and has none. */
function Leave({ entry }: { entry: Entry }): JSX.Element {
  return (
    <Button kind="primary" href={entry.course === "own" ? href("learn") : href("learn", "next")}>
      {t("learn-finish")}
    </Button>
  );
}
