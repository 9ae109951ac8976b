import type { Grade, Judgement, Move, Reason, ReasonTheme, Square } from "@/api/types";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { type SideNames, sideName } from "@/i18n/format";
import { isBeginner } from "./voice";

/** The signs by which a beginner's words point at the better move, and at a reason's square. */
export const [BETTER_SIGN, SQUARE_SIGN] = ["★", "▲"];

/** A list of moves that broke across two lines of Persian would read in the wrong order. */
const NO_BREAK = "\u00a0";
const RESULTS = ["throws-win", "throws-draw", "finds-win", "finds-draw"];

/** A reason in the voice that the player has chosen. */
export function reasonText(reason: Reason): string {
  return isBeginner() ? plainText(reason) : clubText(reason);
}

function plainText({ kind }: Reason): string {
  return t(`plain-${kind}`);
}

/** `gusheh review` passes the same arguments, in `review/text.rs`. */
export function clubText(reason: Reason, name: SideNames = sideName): string {
  return t(`reason-${reason.kind}`, {
    move: reason.move,
    other: reason.other,
    side: name(reason.color),
    opponent: name(opposite(reason.color)),
    square: reason.square ?? "",
    squares: reason.squares.join(NO_BREAK),
    discs: reason.discs.join(NO_BREAK),
    reply: reason.line[1] ?? "",
    span: `${reason.squares[0]}–${reason.squares.at(-1)}`,
    line: lineText(reason.line),
    contrastLine: lineText(reason.contrast),
    plies: reason.line.length,
    contrastPlies: reason.contrast.length,
    isOther: yesNo(reason.square === reason.other),
    flips: reason.flips,
    count: reason.count ?? 0,
    contrast: reason.contrastCount ?? 0,
    exact: yesNo(reason.exact),
  });
}

/** A pass that ends a line is what the sentence goes on to tell. */
function lineText(line: readonly Move[]): string {
  return (line.at(-1) === "pass" ? line.slice(0, -1) : line).join(NO_BREAK);
}

/** The first reason, with a rule for a beginner who went wrong; or what is said of a good move that has none. */
export function verdictText({ reasons: [first], grade, move, best, exact }: Judgement): string {
  const none = move === best ? "none-best" : "none-good";
  if (first) return isFault(grade) ? withHabit(reasonText(first), first) : reasonText(first);
  return isBeginner() ? t(`plain-${none}`) : t(`reason-${none}`, { move, other: best, exact: yesNo(exact) });
}

function withHabit(text: string, { theme }: Reason): string {
  return isBeginner() && theme !== "general" ? `${text} ${habitText(theme)}` : text;
}

export function habitText(theme: ReasonTheme): string {
  return t(`habit-${theme}`);
}

export function lossText({ loss, overturns, score, bestScore, exact }: Judgement): string {
  const [lead, margin] = [Math.round(bestScore), Math.round(-score)];
  return t(overturns ? "coach-overturn" : "coach-loss", {
    loss: Math.floor(loss),
    lead,
    margin,
    exact: yesNo(exact),
  });
}

export function gradeName({ grade, reasons }: Judgement): string {
  return t(`coach-grade-${reasons[0]?.kind === "dealt" ? "dealt" : grade}`);
}

export function themeName(theme: ReasonTheme): string {
  return t(`coach-theme-${theme}`);
}

/** What is wrong with a try, in words that do not give the better move away; undefined if there are none. */
export function tryText(reason: Reason): string | undefined {
  const { line, other, square } = reason;
  if (line[0] === other || square === other) return undefined;
  const keepsSecret = (text: string): boolean => !text.includes(other) && !text.includes(BETTER_SIGN);
  const text = [reasonText(reason), plainText(reason)].find(keepsSecret);
  return text && withHabit(text, reason);
}

/** Whether a reason would spoil the search for the better move. */
export function namesOtherMove(reason: Reason): boolean {
  return tryText(reason) === undefined;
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
