import { useRef } from "preact/hooks";
import type { GameView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { type Drawing, isSquare, type Mark } from "@/board/geometry";
import { scoreMarks, useScores } from "@/coaching/useScores";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { useLiveOnline } from "@/online/useLiveOnline";
import type { Slide } from "@/slides/slide";
import { answerText } from "@/slides/wording";
import { showLegal } from "@/storage/preferences";
import type { Place } from "./place";
import { strokeDrawing } from "./strokes";

/** What the room sees at a place, on the projector and on the phones alike. */
export interface Scene extends Drawing {
  /** The newest position that has arrived. */
  view: GameView;
  /** Whether that is the place's own. */
  isReady: boolean;
  hints: boolean;
  /** The engine's labels. */
  scores: Mark[];
  /** The right squares or option; none while they are hidden. */
  answers: string[];
  /** Those in words; empty while they are hidden. */
  answer: string;
  canReveal: boolean;
  error?: unknown;
}

/** A task has its own answer. Anywhere else the engine gives one, though not during an online game. */
export function useScene(slide: Slide, { path, isRevealed, strokes }: Place): Scene {
  const game = { ...slide.view.game, moves: slide.view.game.moves + path };
  const { reply, error } = useCall("play", path ? { kind: "view", game } : null);
  const arrived = path ? reply : slide.view;
  const drawn = useRef(slide.view);
  drawn.current = arrived ?? drawn.current;
  const view = drawn.current;

  const hasEngine = useLiveOnline() === false && !slide.asks && view.turn !== null;
  const scoring = useScores(hasEngine && isRevealed && arrived ? game : null);
  const scores = scoreMarks(scoring.scores);
  const best = scores.filter(({ tone }) => tone === "good").map(({ square }) => square);
  const answers = slide.asks && isRevealed ? slide.answers : best;
  const named = { answer: answerText({ asks: slide.asks, answers }, sideName) };
  const engineSays =
    best.length > 0 ? t("present-answer.engine", named) : scoring.isWorking ? t("coach-thinking") : "";
  const answer = slide.asks ? t("present-answer.task", named) : engineSays;

  const given = path ? { marks: [], arrows: [] } : slide.drawing;
  const right = slide.asks && path ? [] : answers.filter(isSquare);
  const own = strokeDrawing(strokes);
  return {
    view,
    isReady: arrived !== undefined,
    hints: slide.hints ?? showLegal.value,
    marks: [
      ...given.marks,
      ...right.map((square): Mark => ({ square, kind: "ring", tone: "good" })),
      ...own.marks,
    ],
    arrows: [...given.arrows, ...own.arrows],
    scores,
    answers: slide.asks && path ? [] : answers,
    answer: isRevealed ? answer : "",
    canReveal: slide.asks !== null || hasEngine,
    error: error ?? scoring.error,
  };
}
