import type { Judgement, Reason, ReasonKind, Square } from "@/api/types";
import type { Drawing, Mark, Tone } from "@/board/geometry";
import { t } from "@/i18n";
import { isFault, placements } from "./wording";

/** Kinds whose `square` is something that the opponent gets. */
const THREATS: ReasonKind[] = [
  "gives-corner",
  "ignores-threat",
  "loses-corner",
  "corner-later",
  "x-square",
  "c-square",
  "opens-reply",
  "loses-square",
  "allows-wedge",
  "unbalanced-edge",
];
const PRIZES: ReasonKind[] = ["wins-corner", "misses-forced-corner", "misses-corner-later"];
/** Kinds whose `squares` are places, which mean the same at any point of the line. */
const PLACES: ReasonKind[] = ["loses-parity", "parity", "loses-edge", "wins-edge", "misses-wedge"];

function fills(squares: readonly Square[]): Mark[] {
  return squares.map((square) => ({ square, kind: "fill", tone: "info" }));
}

function toneOf({ kind }: Reason): Tone {
  return THREATS.includes(kind) ? "bad" : PRIZES.includes(kind) ? "good" : "info";
}

/** What to draw on the board just after the move. */
export function reasonMarks(reason: Reason): Drawing {
  const { kind, move, line, square, squares } = reason;
  const isHere = PLACES.includes(kind) || (line.length === 1 && line[0] === move);
  const marks = isHere ? fills(squares) : [];
  const tone = toneOf(reason);
  if (!square || PLACES.includes(kind)) return { marks, arrows: [] };
  marks.push({ square, kind: "ring", tone });
  return { marks, arrows: tone === "info" ? [] : [{ from: placements(line)[0] ?? move, to: square, tone }] };
}

/** What to draw at the end of the reason's line. */
export function lineEndMarks(reason: Reason): Mark[] {
  const ring: Mark[] = reason.square ? [{ square: reason.square, kind: "ring", tone: toneOf(reason) }] : [];
  return [...fills(reason.squares), ...ring];
}

/** One reason's marks, and the better move where there was one. */
export function judgementMarks({ grade, best, reasons }: Judgement, reason = reasons[0]): Drawing {
  const { marks, arrows } = reason ? reasonMarks(reason) : { marks: [], arrows: [] };
  if (!isFault(grade)) return { marks, arrows };
  const better: Mark = { square: best, kind: "ring", tone: "good", text: t("coach-better-move") };
  return {
    marks: [...marks.filter(({ square, kind }) => square !== best || kind !== "ring"), better],
    arrows,
  };
}
