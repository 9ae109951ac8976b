import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import type { Reason } from "@/api/types";
import { useAsync, useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { Disc } from "@/board/Disc";
import { FacingButtons, studyFacing } from "@/board/FacingButtons";
import type { Drawing } from "@/board/geometry";
import { PlayBoard } from "@/board/PlayBoard";
import { betterMark, reasonMarks, withBetter } from "@/coaching/marks";
import { reasonText } from "@/coaching/wording";
import { Backdrop, stepsInOrder } from "@/exercise/Backdrop";
import { Answer, Bar, Panel } from "@/exercise/Panel";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { rescheduleLine } from "@/openings/lines";
import { useNames } from "@/openings/names";
import { PlaySheet } from "@/setup/PlaySheet";
import { ifStored } from "@/storage/claim";
import { Button, ErrorNote, Spinner } from "@/ui";
import { Drill, type DrillOptions, type Step } from "./drill";
import { lineTitle } from "./MyLines";

interface Props extends Omit<DrillOptions, "onFault"> {
  /** How many more lines are due. */
  left: number;
  onNext: () => void;
}

export function DrillBoard({ left, onNext, ...options }: Props): JSX.Element {
  const { line, isGuided } = options;
  const [drill, setDrill] = useState<Drill>();
  const [outcome, setOutcome] = useState<{ right: boolean; days: number }>();
  const [isPlaying, setPlaying] = useState(false);
  // The first fault is stored at once, so that leaving cannot hide it.
  const scheduled = useRef<Promise<void>>(undefined);
  const schedule = (right: boolean): void => {
    if (isGuided) return;
    scheduled.current ??= rescheduleLine(line, right).then(
      (days) => setOutcome({ right, days }),
      reportError,
    );
  };
  const { error, retry } = useAsync(async (signal) => {
    const begun = new Drill({ ...options, onFault: () => schedule(false) }, signal);
    setDrill(begun);
    await begun.run();
    schedule(true);
  }, []);
  useNames([line.game], []);
  const step = drill?.step.value;
  const { reply: why } = useCall(
    "openings",
    step?.kind === "slip" ? { kind: "why", game: step.game, wanted: step.wanted } : null,
  );

  const [frame, view] = [drill?.session.frame.value, drill?.session.view.value];
  if (error) return <ErrorNote error={error} retry={retry} />;
  if (!drill || !step || !frame) return <Spinner />;
  const reason = why?.reasons[0];
  const main = (id: string, onClick: () => void): JSX.Element => (
    <Button kind="primary" onClick={onClick}>
      {t(id)}
    </Button>
  );
  const actions: Record<Step["kind"], ComponentChildren> = {
    waiting: null,
    asking: step.kind === "asking" && !step.isShown && (
      <Button icon="eye" onClick={() => drill.showMove()}>
        {t("openings-show")}
      </Button>
    ),
    slip: main("openings-retry", () => drill.goOn()),
    "as-good": main("openings-return", () => drill.goOn()),
    answered: main("openings-return", () => drill.goOn()),
    done: isGuided ? (
      main("openings-from-memory", onNext)
    ) : (
      <>
        {view?.turn && <Button onClick={() => setPlaying(true)}>{t("openings-play-on")}</Button>}
        {main(left ? "openings-next" : "openings-finish", () => void scheduled.current?.then(onNext))}
      </>
    ),
  };
  const board = (
    <PlayBoard
      {...drawingOf(step, reason)}
      frame={frame}
      view={view}
      locked={step.kind !== "asking"}
      facing={studyFacing.value}
      onMove={(move) => drill.play(move)}
    />
  );
  const detail = (
    <span>
      <Disc color={line.color} /> {t("openings-as", { side: sideName(line.color) })}
      {left > 0 && t("board-comma") + t("openings-left", { count: left })}
    </span>
  );
  const bar = (
    <Bar
      back={href("openings", "mine")}
      backLabel={t("app-close")}
      title={lineTitle(line.game)}
      detail={detail}
    >
      <FacingButtons />
    </Bar>
  );
  // A stone for each pair of moves.
  const stones = Math.ceil(line.game.moves.length / 4);
  const crossed = step.kind === "done" ? stones : Math.floor(drill.session.movesMade.value / 2);
  const steps = stepsInOrder(crossed, stones);
  return (
    <BoardLayout title={t("openings-trainer")} board={board} under={bar}>
      <Panel phase={step.kind} actions={actions[step.kind]} filler={<Backdrop land="forest" steps={steps} />}>
        <StepWords step={step} reason={reason} />
        {step.kind === "done" && isGuided && <p>{t("openings-shown")}</p>}
        {step.kind === "done" && outcome && (
          <Answer right>
            {t(outcome.right ? "openings-remembered" : "openings-finished")}{" "}
            {ifStored(t("openings-again", { days: outcome.days }))}
          </Answer>
        )}
      </Panel>
      {isPlaying && view && <PlaySheet view={view} color={line.color} close={() => setPlaying(false)} />}
    </BoardLayout>
  );
}

function drawingOf(step: Step, reason?: Reason): Partial<Drawing> {
  if (step.kind === "slip")
    return withBetter(reason ? reasonMarks(reason) : { marks: [], arrows: [] }, step.wanted);
  const isShown = step.kind === "as-good" || (step.kind === "asking" && step.isShown);
  return isShown ? { marks: [betterMark(step.wanted)] } : {};
}

function StepWords({ step, reason }: { step: Step; reason?: Reason }): JSX.Element | null {
  switch (step.kind) {
    case "asking":
      if (step.isShown) return <p>{t("openings-ask.shown", { move: step.wanted })}</p>;
      return <p>{t(step.isDetour ? "openings-ask.detour" : "openings-ask")}</p>;
    case "slip":
      return (
        <Answer right={false}>
          {t("openings-slip", { move: step.wanted, loss: Math.round(step.loss) })}{" "}
          {reason && reasonText(reason)}
        </Answer>
      );
    case "as-good":
      return <Answer right>{t("openings-as-good", { move: step.wanted })}</Answer>;
    case "answered":
      return <Answer right>{t("openings-answered")}</Answer>;
    default:
      return null;
  }
}
