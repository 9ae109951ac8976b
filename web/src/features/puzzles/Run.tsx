import "@/board/paused.css";
import "./drills.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LegalMove, RunPuzzle } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { ClockFace } from "@/board/ClockFace";
import { PlayBoard } from "@/board/PlayBoard";
import { playSound } from "@/board/sounds";
import { focusBoard } from "@/board/useGrid";
import { Backdrop } from "@/exercise/Backdrop";
import { Answer, Bar, Panel } from "@/exercise/Panel";
import { Task } from "@/exercise/Task";
import { t } from "@/i18n";
import { clock } from "@/i18n/format";
import { noteDrill, recordRun } from "@/progress/drills";
import { announce, Button, Progress } from "@/ui";
import { useCountdown } from "@/ui/countdown";
import { RunCard } from "./RunCard";
import { LIVES, RUN_MS, Runner, type RunState } from "./runner";
import { Waiting } from "./Waiting";

/** How long an answer stays on the board. The clock stands meanwhile. */
const VERDICT_MS = 800;
const WARNING_MS = 20_000;

interface Answered {
  asked: RunPuzzle;
  move: LegalMove;
  isRight: boolean;
}

/** As many puzzles as can be solved in three minutes, with one move for each. */
export function Run(): JSX.Element {
  const runner = useMemo(() => new Runner(), []);
  const [answered, setAnswered] = useState<Answered>();
  useLayoutEffect(() => {
    const leave = (): void => runner.pause();
    const onHidden = (): void => void (document.hidden && leave());
    document.addEventListener("visibilitychange", onHidden);
    addEventListener("pagehide", leave);
    return () => {
      document.removeEventListener("visibilitychange", onHidden);
      removeEventListener("pagehide", leave);
      leave();
    };
  }, []);
  useEffect(() => {
    const timer = answered && setTimeout(() => setAnswered(undefined), VERDICT_MS);
    return () => clearTimeout(timer);
  }, [answered]);
  const [run, isOver] = [runner.run.value, runner.isOver.value];
  useEffect(() => {
    if (isOver && run?.solved) void noteDrill(`run-${run.seed}`);
  }, [isOver]);

  if (!run || (isOver && !answered)) return <RunCard last={run} onStart={() => runner.begin()} />;
  return <Running runner={runner} run={run} answered={answered} onAnswer={setAnswered} />;
}

function Running(props: {
  runner: Runner;
  run: RunState;
  answered?: Answered;
  onAnswer: (answered: Answered) => void;
}): JSX.Element {
  const { runner, run, answered, onAnswer } = props;
  const { seed, solved, missed } = run;
  const { reply, latest, error, retry } = useCall("learn", {
    kind: "run",
    seed,
    index: solved + missed.length,
  });
  const [since, isPaused] = [runner.since.value, runner.isPaused.value];
  const isAsking = !!reply && !answered && !isPaused;
  const left = useCountdown(run.left, since);
  useLayoutEffect(() => {
    if (!isAsking) return;
    runner.go();
    focusBoard();
  }, [isAsking]);
  useEffect(() => {
    if (left === 0) runner.stop();
    else if (left <= WARNING_MS) announce(t("run-hurry"));
  }, [left <= WARNING_MS, left === 0]);

  const asked = answered?.asked ?? latest;
  if (!asked || error) return <Waiting error={error} retry={retry} />;
  const { id, view } = asked.puzzle;
  const onMove = (move: LegalMove): void => {
    const isRight = asked.solutions.includes(move.square);
    if (!runner.answer({ id, position: view.position }, isRight)) return;
    onAnswer({ asked, move, isRight });
    if (isRight) void recordRun(seed, solved + 1);
    else playSound("refuse");
  };
  const resume = (): void => {
    runner.isPaused.value = false;
  };
  const board = (
    <PlayBoard
      key={id}
      frame={answered?.move.after ?? view}
      view={view}
      locked={!isAsking}
      onMove={onMove}
      marks={
        answered && [
          {
            square: answered.move.square,
            ...(answered.isRight ? { kind: "ring", tone: "good" } : { kind: "cross", tone: "bad" }),
          },
        ]
      }
      cover={
        isPaused && (
          <div class="paused">
            <h2>{t("run-paused")}</h2>
          </div>
        )
      }
    />
  );
  const hearts = Array.from({ length: LIVES }, (_, life) => (
    <svg key={life} viewBox="0 0 24 24" aria-hidden="true" data-lost={life >= LIVES - missed.length}>
      <path d="M12 21C-6 9 7-2 12 7c5-9 18 2 0 14z" />
    </svg>
  ));
  const backdrop = (
    <Backdrop land="desert">
      <div class="billboard">
        <b class="billboard-time">{clock(left)}</b>
        <span>{hearts}</span>
        {solved > 0 && <b>{t("run-solved", { count: solved })}</b>}
      </div>
    </Backdrop>
  );
  const bar = (
    <Bar
      back={href("puzzles")}
      backLabel={t("puzzles-all")}
      title={solved > 0 ? t("run-solved", { count: solved }) : t("run-first")}
      detail={<Progress value={left} max={RUN_MS} label={t("run-time")} />}
    >
      <span class="run-lives" role="img" aria-label={t("run-lives", { count: LIVES - missed.length })}>
        {hearts}
      </span>
      <ClockFace left={left} isRunning />
    </Bar>
  );
  const actions = isPaused ? (
    <>
      <Button onClick={() => runner.begin()}>{t("run-again")}</Button>
      <Button kind="primary" icon="start" onClick={resume}>
        {t("run-resume")}
      </Button>
    </>
  ) : (
    <Button icon="pause" onClick={() => runner.pause()}>
      {t("run-pause")}
    </Button>
  );
  return (
    <BoardLayout title={t("drill-run")} board={board} under={bar}>
      <Panel
        phase={isPaused ? "paused" : isAsking ? "asking" : "waiting"}
        actions={actions}
        filler={backdrop}
      >
        {answered ? (
          <Answer right={answered.isRight}>{t(answered.isRight ? "counting-right" : "run-missed")}</Answer>
        ) : isPaused ? (
          <p>{t("run-paused.about")}</p>
        ) : (
          <Task puzzle={asked.puzzle} />
        )}
      </Panel>
    </BoardLayout>
  );
}
