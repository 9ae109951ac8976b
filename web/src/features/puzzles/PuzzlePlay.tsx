import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { PuzzleTier, PuzzleView } from "@/api/types";
import { href } from "@/app/router";
import { sideToMove } from "@/board/geometry";
import { themeName } from "@/coaching/wording";
import { resultOf } from "@/exercise/feedback";
import { Answer } from "@/exercise/Panel";
import { Solving } from "@/exercise/Solving";
import { Task } from "@/exercise/Task";
import { useExercise } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { sideName, signed } from "@/i18n/format";
import { Term } from "@/lessons/Term";
import { finishDaily, pointsText, recordFirstGo, showSolution, useRating } from "@/progress/puzzles";
import { TeachMenu } from "@/slides/TeachRows";
import { Button, Progress } from "@/ui";
import { nextLink, type Series } from "./series";

interface PuzzlePlayProps {
  puzzle: PuzzleView;
  series: Series;
  daily?: { day: number; tier: PuzzleTier };
}

export function PuzzlePlay({ puzzle, series, daily }: PuzzlePlayProps): JSX.Element {
  const { id, view, score, difficulty, proven } = puzzle;
  const { theme, set } = series;
  const rating = useRating();
  const [change, setChange] = useState<number | null>(null);
  const [help, setHelp] = useState<"none" | "idea" | "solution">("none");
  const [isInStreak, setInStreak] = useState(true);
  const isCounted = useRef(false);
  const count = (solved: boolean): void => {
    if (!isCounted.current) recordFirstGo(id, solved).then(setChange, reportError);
    isCounted.current = true;
  };
  const attempts = useExercise({ kind: "puzzle", id }, view, {
    isMove: true,
    onVerdict: ({ right, finished, illegal }) => {
      // A tap on a square that is not legal is a slip of the finger, not an answer.
      if (finished || (!right && !illegal)) count(right);
      if (finished && daily) void finishDaily(daily.day, daily.tier, id).then(setInStreak);
    },
  });
  const giveUp = (): void => {
    void showSolution(id);
    count(false);
    setHelp("solution");
    attempts.giveUp((signal) => call("learn", { kind: "solution", id }, signal));
  };

  const task = (
    <>
      <Task puzzle={puzzle} />
      {help === "idea" && (
        <p>
          {t("puzzles-idea")} <Term id={puzzle.theme}>{themeName(puzzle.theme)}</Term>
        </p>
      )}
    </>
  );
  const buttons = (
    <>
      {!theme && attempts.phase !== "wrong" && (
        <Button icon="hint" disabled={help === "idea"} onClick={() => setHelp("idea")}>
          {t("puzzles-hint")}
        </Button>
      )}
      <Button icon="eye" onClick={giveUp}>
        {t("puzzles-solution")}
      </Button>
    </>
  );
  const facts = { side: sideName(sideToMove(view.position)), result: resultOf(score), margin: score };
  const outcome = proven ? t("puzzles-outcome", facts) : t("puzzles-outcome-estimated");
  const name = daily ? t("puzzles-daily") : theme ? themeName(puzzle.theme) : t("puzzles-one");
  const next = nextLink(series);
  // A set belongs to the path, which gives stars and takes nothing away.
  const detail = set ? (
    <Progress value={set.at} max={set.count} label={name} />
  ) : (
    <span class="puzzle-detail">
      {rating && change !== null
        ? t("puzzles-your-rating", { points: pointsText(rating.points) })
        : t("puzzles-difficulty", { points: pointsText(difficulty) })}{" "}
      {change !== null && <b data-up={change > 0}>{signed(change)}</b>}
    </span>
  );
  return (
    <Solving
      title={set ? t("puzzles-in-set", { name, ...set }) : name}
      exit={set && { link: href("learn"), label: t("puzzles-leave-set") }}
      detail={detail}
      tools={<TeachMenu what={{ puzzles: id }} onOpen={() => void showSolution(id)} />}
      game={view.game}
      wrong={puzzle.tempting}
      attempts={attempts}
      task={task}
      help={buttons}
      result={
        help === "solution" ? (
          <p>{outcome}</p>
        ) : (
          <Answer right>{`${t(isInStreak ? "puzzles-solved" : "puzzles-daily-shown")} ${outcome}`}</Answer>
        )
      }
      onward={
        <Button kind="primary" href={next ?? href("learn", "next")}>
          {t(next ? "puzzles-next" : "puzzles-continue")}
        </Button>
      }
    />
  );
}
