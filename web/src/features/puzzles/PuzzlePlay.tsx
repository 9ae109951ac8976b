import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { PuzzleView, ReasonTheme } from "@/api/types";
import { href } from "@/app/router";
import { Disc } from "@/board/Disc";
import { sideToMove } from "@/board/geometry";
import { themeName } from "@/coaching/wording";
import { resultOf } from "@/exercise/feedback";
import { Answer } from "@/exercise/Panel";
import { useExercise } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { sideName, signed } from "@/i18n/format";
import { Term } from "@/lessons/Term";
import { finishDaily, pointsText, recordFirstGo, showSolution, useRating } from "@/progress/puzzles";
import { Button } from "@/ui";
import { Solving } from "./Solving";

interface PuzzlePlayProps {
  puzzle: PuzzleView;
  /** The theme that the player chose, which the next puzzle keeps. */
  theme: ReasonTheme | null;
  /** Set for the daily puzzle. */
  day?: number;
}

export function PuzzlePlay({ puzzle, theme, day }: PuzzlePlayProps): JSX.Element {
  const { id, view, score, difficulty } = puzzle;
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
      if (finished && day !== undefined) void finishDaily(day, id).then(setInStreak);
    },
  });
  const giveUp = (): void => {
    void showSolution(id);
    count(false);
    setHelp("solution");
    attempts.giveUp((signal) => call("learn", { kind: "solution", id }, signal));
  };

  const color = sideToMove(view.position);
  const facts = { side: sideName(color), result: resultOf(score), margin: score };
  const task = (
    <>
      <p class="puzzle-task">
        <Disc color={color} /> <b>{t("puzzles-task", facts)}</b>
      </p>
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
  const outcome = t("puzzles-outcome", facts);
  const detail = (
    <span class="puzzle-detail">
      {rating && change !== null
        ? t("puzzles-your-rating", { points: pointsText(rating.points) })
        : t("puzzles-difficulty", { points: pointsText(difficulty) })}{" "}
      {change !== null && <b data-up={change > 0}>{signed(change)}</b>}
    </span>
  );
  return (
    <Solving
      title={day !== undefined ? t("puzzles-daily") : theme ? themeName(puzzle.theme) : t("puzzles-one")}
      detail={detail}
      game={view.game}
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
        <Button kind="primary" href={href("puzzles", "next") + (theme ? `?theme=${puzzle.theme}` : "")}>
          {t("puzzles-next")}
        </Button>
      }
    />
  );
}
