import { call } from "@/api/call";
import type { Frame, GameView, Lesson, LessonStep, StepView } from "@/api/types";
import { type Drawing, sideToMove } from "@/board/geometry";
import { clubText, placements } from "@/coaching/wording";
import { resultOf } from "@/exercise/feedback";
import { t } from "@/i18n";
import type { SideNames } from "@/i18n/format";
import { stepDrawing } from "@/lessons/drawing";
import { DEFAULT_WORDS, squaresOf, wordsOf } from "@/lessons/format";
import { plainProse } from "@/lessons/Prose";

/** A board with its words and its answer, for paper or a projector. */
export interface Slide {
  view: GameView;
  /** A move, some squares, or one of `options`; null where there is only something to see. */
  asks: "move" | "squares" | "option" | null;
  /** The words are made when they are shown, and so follow the language. */
  task: (name: SideNames) => string;
  explanation: (name: SideNames) => string;
  drawing: Drawing;
  options: string[];
  /** Every right move, every square to find, or the right option. */
  answers: string[];
  /** The answer's moves, or those that are shown where nothing is asked. */
  line: Frame[];
  /** Whether the legal moves are marked, where a lesson decides that. */
  hints?: boolean;
  /** Whose turn it is, is the very question. */
  hidesTurn?: boolean;
}

export async function lessonSlides({ step: steps }: Lesson, signal: AbortSignal): Promise<Slide[]> {
  const reply = await call("learn", { kind: "steps", steps }, signal);
  const slides: Slide[] = [];
  for (const [index, drawn] of reply.steps.entries()) {
    const step = steps[index];
    if (step) slides.push(await stepSlide(step, drawn, signal));
  }
  return slides;
}

async function stepSlide(step: LessonStep, drawn: StepView, signal: AbortSignal): Promise<Slide> {
  const { say, done, at } = step;
  const asks = step.choose
    ? "option"
    : step.pick
      ? "squares"
      : step.move?.length || step.finish
        ? "move"
        : null;
  const drawing = stepDrawing(drawn);
  if (at) drawing.marks.push({ square: at, kind: "ring" });
  return {
    view: drawn.view,
    asks,
    task: (name) => plainProse(say, name),
    // The default words praise a learner, and explain nothing.
    explanation: (name) => (done && done !== DEFAULT_WORDS.done ? plainProse(done, name) : ""),
    drawing,
    options: wordsOf(step.options),
    answers: step.choose ? wordsOf(step.answer) : squaresOf(step.answer),
    line: asks ? await answerLine(step, drawn.view, signal) : drawn.frames,
    hints: Boolean(step.hints),
    hidesTurn: step.choose === "turn",
  };
}

/** The moves that a lesson plays after the right answer. An ending has none written, so the solver finds them. */
async function answerLine(step: LessonStep, { game }: GameView, signal: AbortSignal): Promise<Frame[]> {
  const first = step.choose ? undefined : step.pick ? step.at : squaresOf(step.answer)[0];
  const line = step.finish
    ? placements((await call("coach", { kind: "hint", game }, signal)).hint.line)
    : [...(first ? [first] : []), ...squaresOf(step.then)];
  if (line.length === 0) return [];
  const played = { ...game, moves: game.moves + line.join("") };
  const { frames } = await call("play", { kind: "frames", game: played }, signal);
  return frames.slice(-line.length);
}

export async function puzzleSlide(id: string, signal: AbortSignal): Promise<Slide> {
  const { view, score, proven, solutions } = await call(
    "learn",
    { kind: "puzzle", choice: { by: "id", id } },
    signal,
  );
  const { frames, reasons } = await call("learn", { kind: "solution", id }, signal);
  const facts = (name: SideNames): Record<string, string | number> => ({
    side: name(sideToMove(view.position)),
    result: resultOf(score),
    margin: score,
  });
  return {
    view,
    asks: "move",
    task: (name) => t(proven ? "puzzles-task" : "puzzles-task-best", facts(name)),
    explanation: (name) =>
      [
        t(proven ? "puzzles-outcome" : "puzzles-outcome-estimated", facts(name)),
        ...reasons
          .slice(0, 1)
          .flatMap((reason) => [
            ...(solutions.includes(reason.move) ? [] : [t("slides-tempting", { move: reason.move })]),
            clubText(reason, name),
          ]),
      ].join(" "),
    drawing: { marks: [], arrows: [] },
    options: [],
    answers: solutions,
    line: frames,
  };
}
