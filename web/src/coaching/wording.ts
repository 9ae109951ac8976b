import type { Grade, Judgement, Move, Reason, ReasonTheme, Square } from "@/api/types";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";

/** A list of moves that broke across two lines of Persian would read in the wrong order. */
const NO_BREAK = "\u00a0";
const RESULTS = ["throws-win", "throws-draw", "finds-win", "finds-draw"];

/** `gusheh review` passes the same arguments, in `review/text.rs`. */
export function reasonText(reason: Reason): string {
  return t(`reason-${reason.kind}`, {
    move: reason.move,
    other: reason.other,
    side: sideName(reason.color),
    opponent: sideName(opposite(reason.color)),
    square: reason.square ?? "",
    squares: reason.squares.join(NO_BREAK),
    span: `${reason.squares[0]}–${reason.squares.at(-1)}`,
    line: placements(reason.line).join(NO_BREAK),
    contrastLine: placements(reason.contrast).join(NO_BREAK),
    plies: reason.line.length,
    flips: reason.flips,
    count: reason.count ?? 0,
    contrast: reason.contrastCount ?? 0,
    exact: yesNo(reason.exact),
  });
}

/** The first reason, or what is said of a good move that has none. */
export function verdictText({ reasons, move, best, exact }: Judgement): string {
  if (reasons[0]) return reasonText(reasons[0]);
  return t(move === best ? "reason-none-best" : "reason-none-good", {
    move,
    other: best,
    exact: yesNo(exact),
  });
}

export function lossText({ loss, exact }: Judgement): string {
  return t("coach-loss", { loss: Math.floor(loss), exact: yesNo(exact) });
}

export function gradeName(grade: Grade): string {
  return t(`coach-grade-${grade}`);
}

export function themeName(theme: ReasonTheme): string {
  return t(`coach-theme-${theme}`);
}

/** Whether a reason would spoil the search for the better move. */
export function namesOtherMove(reason: Reason): boolean {
  return reason.line[0] === reason.other || reasonText(reason).includes(reason.other);
}

export function isResult(reason: Reason): boolean {
  return RESULTS.includes(reason.kind);
}

export function isFault(grade: Grade): boolean {
  return grade === "inaccuracy" || isMistake(grade);
}

export function isMistake(grade: Grade): boolean {
  return grade === "mistake" || grade === "blunder";
}

/** A line as players write it, without its passes. */
export function placements(line: readonly Move[]): Square[] {
  return line.filter((move) => move !== "pass");
}

export function yesNo(exact: boolean): string {
  return exact ? "yes" : "no";
}
