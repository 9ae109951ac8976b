import type { Reason, Remark, RemarkKind, TryVerdict } from "@/api/types";
import { type Drawing, isSquare, type Mark, sideToMove } from "@/board/geometry";
import { numbered } from "@/board/playback";
import { explainRefusal } from "@/board/refusal";
import { overNumbers, reasonMarks } from "@/coaching/marks";
import { tryText } from "@/coaching/wording";
import { t } from "@/i18n";
import type { Attempts } from "./useExercise";

/** Remarks that count squares on the board as it stands just after the try. */
const COUNTED: RemarkKind[] = ["flips", "stable", "replies", "frontier", "game-goes-on", "even-region"];

/** How a try falls short: the rule that it breaks, or the coach's `reason` and what the board shows. */
export function missText({ illegal, remark }: TryVerdict, reason?: Reason): string {
  // These name no square, so that they also suit a learner who has not met the names yet.
  if (illegal) return t(`exercise-illegal-${illegal.kind}`);
  return [reason && tryText(reason), remark && remarkText(remark)].filter(Boolean).join(" ");
}

function remarkText({ kind, count, wanted, squares }: Remark): string {
  return t(`exercise-remark-${kind}`, {
    count: Math.abs(count),
    wanted: Math.abs(wanted),
    result: resultOf(count),
    best: resultOf(wanted),
    square: squares[0] ?? "",
  });
}

export function resultOf(margin: number): string {
  return margin > 0 ? "win" : margin < 0 ? "loss" : "draw";
}

/** What the last try leaves on the board, with the marks of the coach's `reason` against it. */
export function tryDrawing({ view, tried, verdict, played, phase }: Attempts, reason?: Reason): Drawing {
  const isLine = verdict && verdict.frames.length > 1 && phase !== "waiting";
  const marks = isLine ? numbered(played) : [];
  if (!verdict || verdict.right || !tried) return { marks, arrows: [] };
  const { illegal, remark, frames } = verdict;
  if (illegal && isSquare(tried)) {
    const refusal = explainRefusal(tried, illegal, sideToMove(view.position));
    return { marks: refusal.marks, arrows: refusal.arrows };
  }
  const isCounted = remark && COUNTED.includes(remark.kind);
  if (remark && played.length === frames.length && (!isCounted || frames.length <= 1)) {
    const kind = isCounted ? "fill" : frames.length > 0 ? "ring" : "cross";
    marks.unshift(
      ...remark.squares.map((square): Mark => ({ square, kind, tone: isCounted ? "info" : "bad" })),
    );
  }
  const text = reason && tryText(reason);
  return { marks: text ? overNumbers(reasonMarks(reason, text).marks, marks) : marks, arrows: [] };
}
