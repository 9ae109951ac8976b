import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { Exercise, GameView } from "@/api/types";
import { useAsync, useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { Disc } from "@/board/Disc";
import { sideToMove } from "@/board/geometry";
import { missText } from "@/exercise/feedback";
import { Answer } from "@/exercise/Panel";
import { Solving } from "@/exercise/Solving";
import { useExercise } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { dueMistakes, type KeptMistake, reschedule } from "@/progress/mistakes";
import { readAll, today } from "@/progress/progress";
import { ifStored } from "@/storage/claim";
import { Button, Empty, ErrorNote, Page, Spinner } from "@/ui";

/** Today's mistakes, one after another: all of them, or those in the positions of `only`. */
export function MistakePractice({ only }: { only: string[] }): JSX.Element {
  const [round, setRound] = useState(0);
  const { value: kept } = useAsync(() => readAll<KeptMistake>("mistake"), [round]);
  const all =
    kept && [...kept.values()].filter(({ position }) => only.length === 0 || only.includes(position));
  const due = dueMistakes(all ?? []);
  const [mistake] = due;
  const game = mistake && ({ size: 8, start: "standard", setup: mistake.position, moves: "" } as const);
  const { reply, error, retry } = useCall("play", game ? { kind: "view", game } : null);
  if (mistake && reply) {
    const onNext = (): void => setRound(round + 1);
    return (
      <OneMistake key={mistake.position} mistake={mistake} view={reply} left={due.length} onNext={onNext} />
    );
  }
  if (!all || (mistake && !error)) return <Spinner />;
  return (
    <Page title={t("mistakes-title")} back={href("puzzles")}>
      {error ? <ErrorNote error={error} retry={retry} /> : <NoneDue all={all} />}
    </Page>
  );
}

function NoneDue({ all }: { all: KeptMistake[] }): JSX.Element {
  if (all.length === 0) {
    return (
      <Empty icon="target" title={t("mistakes-none")} text={t("mistakes-none.advice")}>
        <Button kind="primary" href={href("games")}>
          {t("nav-games")}
        </Button>
      </Empty>
    );
  }
  const soonest = all.reduce((day, { repetition }) => Math.min(day, repetition?.due ?? day), Infinity);
  return (
    <Empty
      icon="check"
      title={t("mistakes-all-done")}
      text={t("mistakes-all-done.advice", { days: soonest - today() })}
    >
      <Button kind="primary" href={href("puzzles", "next")}>
        {t("puzzles-next")}
      </Button>
    </Empty>
  );
}

function OneMistake(props: {
  mistake: KeptMistake;
  view: GameView;
  left: number;
  onNext: () => void;
}): JSX.Element {
  const { mistake, view, left, onNext } = props;
  const { position, played, best } = mistake;
  const exercise: Exercise = { kind: "mistake", position, played, advised: best };
  const [days, setDays] = useState<number>();
  const [gaveUp, setGaveUp] = useState(false);
  const scheduled = useRef<Promise<void>>(undefined);
  const schedule = (right: boolean): void => {
    scheduled.current ??= reschedule(mistake, right).then(setDays, reportError);
  };
  const attempts = useExercise(exercise, view, {
    isMove: true,
    onVerdict: ({ right, illegal }) => illegal || schedule(right),
  });
  const giveUp = (): void => {
    schedule(false);
    setGaveUp(true);
    attempts.giveUp((signal) =>
      call("learn", { kind: "attempt", exercise, earlier: [], attempt: best }, signal),
    );
  };
  const color = sideToMove(position);
  const again = days === undefined ? "" : ifStored(t("mistakes-again", { days }));
  const remark = attempts.verdict ? missText(attempts.verdict) : "";
  return (
    <Solving
      title={t("mistakes-title")}
      detail={t("mistakes-left", { count: left })}
      game={view.game}
      wrong={played}
      attempts={attempts}
      marks={[{ square: played, kind: "ring", tone: "bad" }]}
      task={
        <p class="puzzle-task">
          <Disc color={color} /> {t("mistakes-task", { side: sideName(color), move: played })}
        </p>
      }
      help={
        <Button icon="eye" onClick={giveUp}>
          {t("puzzles-solution")}
        </Button>
      }
      result={
        gaveUp ? (
          <p>{`${t("mistakes-answer", { move: best })} ${again}`}</p>
        ) : (
          <Answer right>{[t("mistakes-mended"), remark, again].filter(Boolean).join(" ")}</Answer>
        )
      }
      onward={
        <Button kind="primary" onClick={() => void scheduled.current?.then(onNext)}>
          {t("mistakes-next")}
        </Button>
      }
    />
  );
}
