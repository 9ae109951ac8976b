import type { Judgement, Reason, ReasonKind, Square } from "@/api/types";
import type { Drawing, Mark, Tone } from "@/board/geometry";
import { t } from "@/i18n";
import { isBeginner } from "./voice";
import { BETTER_SIGN, isFault, placements, reasonText, SQUARE_SIGN } from "./wording";

/** Kinds whose `square` is something that the opponent gets, or that the mover loses. */
const THREATS: ReasonKind[] = [
  "gives-corner",
  "ignores-threat",
  "loses-corner",
  "x-square",
  "c-square",
  "loses-square",
  "allows-wedge",
  "unbalanced-edge",
  "gives-access",
  "misses-block",
  "poisoned-flip",
  "loses-access",
  "loses-diagonal",
  "allows-cut",
  "reply-takes-edge",
  "reply-blocks",
  "reply-prepares",
  "reply-is-quiet",
  "reply-sweeps",
  "reply-cramps",
  "opens-reply",
  "reply-is-unpoisoned",
  "reply-gains-tempo",
];
const PRIZES: ReasonKind[] = [
  "wins-corner",
  "misses-forced-corner",
  "misses-access",
  "gains-access",
  "misses-cut",
  "cuts-diagonal",
];
/** Kinds whose `squares` are moves further down a line, which would mislead on the board as it is. */
const LATER_MOVES: ReasonKind[] = [
  "greedy",
  "loses-moves",
  "keeps-moves",
  "takes-few",
  "loses-tempo",
  "misses-tempo",
];
/** Kinds whose `squares` are the safe moves, where a beginner's words speak of the bad ones. */
const SAFE_MOVES: ReasonKind[] = ["loses-tempo", "misses-tempo", "gains-tempo"];
/** Kinds that are about the `discs` that the move flips, more than about their `squares`. */
const FLIPS: ReasonKind[] = ["frontier", "misses-quiet"];

function marked(squares: readonly Square[], kind: Mark["kind"], tone: Tone): Mark[] {
  return squares.map((square) => ({ square, kind, tone }));
}

function toneOf({ kind }: Reason): Tone {
  return THREATS.includes(kind) ? "bad" : PRIZES.includes(kind) ? "good" : "info";
}

/** A beginner sees only the discs that the words speak of. */
function shownDiscs({ kind, theme, discs }: Reason): Square[] {
  const isSpokenOf = FLIPS.includes(kind) || theme === "poison" || theme === "frontier-wall";
  return isSpokenOf || !isBeginner() ? discs : [];
}

function shownSquares({ kind, squares }: Reason): Square[] {
  return isBeginner() && SAFE_MOVES.includes(kind) ? [] : squares;
}

/** The reason's square: with the sign that its words use, or else ringed. */
function squareMarks(reason: Reason, text: string): Mark[] {
  const { square } = reason;
  if (!square) return [];
  const tone = toneOf(reason);
  if (text.includes(SQUARE_SIGN)) return [{ square, kind: "label", text: SQUARE_SIGN, tone }];
  return text.includes(square) ? [{ square, kind: "ring", tone }] : [];
}

export function betterMark(square: Square): Mark {
  return isBeginner()
    ? { square, kind: "label", tone: "good", text: BETTER_SIGN }
    : { square, kind: "ring", tone: "good", text: t("coach-better-move") };
}

/** What to draw on the board just after the move, for a reason that is told in these words. */
export function reasonMarks(reason: Reason, text = reasonText(reason)): Drawing {
  const { kind, theme, line, square, squares } = reason;
  const discs = shownDiscs(reason);
  const places = LATER_MOVES.includes(kind) || FLIPS.includes(kind) ? [] : shownSquares(reason);
  const tone = toneOf(reason);
  const marks = [
    ...marked(places, "fill", "info"),
    ...(places.length > 0
      ? marked(kind === "breaks-wall" ? discs : [], "ring", "bad")
      : marked(discs, "fill", "info")),
    ...squareMarks(reason, text),
  ];
  const [first, last] = [squares[0], squares.at(-1)];
  if (theme === "diagonal" && first && last) {
    return {
      marks,
      arrows: [{ from: square === first ? last : first, to: square === first ? first : last, tone }],
    };
  }
  // From the move that does it: the reply, where the reason is about one.
  const from = placements(line)[theme === "refutation" ? 1 : 0];
  return {
    marks,
    arrows: from && square && from !== square && tone !== "info" ? [{ from, to: square, tone }] : [],
  };
}

/** What to draw at the end of the reason's line. */
export function lineEndMarks(reason: Reason): Mark[] {
  const shaded = reason.squares.length > 0 ? shownSquares(reason) : shownDiscs(reason);
  return [...marked(shaded, "fill", "info"), ...squareMarks(reason, reasonText(reason))];
}

/** Adds the better move to a drawing, unless the words give its square another sign. */
export function withBetter({ marks, arrows }: Drawing, best: Square): Drawing {
  if (marks.some(({ square, kind }) => square === best && kind === "label")) return { marks, arrows };
  return {
    marks: [...marks.filter(({ square, kind }) => square !== best || kind !== "ring"), betterMark(best)],
    arrows,
  };
}

/** The first reason's marks, and the better move where there was one. */
export function judgementMarks({ grade, best, reasons: [reason] }: Judgement): Drawing {
  const drawing = reason ? reasonMarks(reason) : { marks: [], arrows: [] };
  return isFault(grade) ? withBetter(drawing, best) : drawing;
}

/** The sign that the better move bears on a beginner's board. */
export function signOfBest(judgement: Judgement): string {
  const { marks } = judgementMarks(judgement);
  return marks.find(({ square, kind }) => square === judgement.best && kind === "label")?.text ?? BETTER_SIGN;
}

/** Marks together with the numbers of a line's moves. A square has room for one label, and a sign comes first. */
export function overNumbers(marks: readonly Mark[], numbers: readonly Mark[]): Mark[] {
  const signed = marks.filter(({ kind }) => kind === "label").map(({ square }) => square);
  return [...marks, ...numbers.filter(({ square, kind }) => kind !== "label" || !signed.includes(square))];
}
