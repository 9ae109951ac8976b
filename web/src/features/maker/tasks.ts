import { ApiError, call } from "@/api/call";
import { errorText } from "@/api/errors";
import { refusal } from "@/api/transport";
import type { LessonFinding, LessonStep, MoveGoal, PickGoal, Position, Square, WrongTry } from "@/api/types";
import { widthOf } from "@/board/geometry";
import { t } from "@/i18n";
import { causeText } from "@/lessons/findings";
import { DEFAULT_WORDS, isBlank, isTask, NO_WORDS, taskOf, wordsFor, wordsOf } from "@/lessons/format";
import { isPlayingOnline } from "@/online/seats";

/** The task whose answer the teacher taps. */
export const OWN_MOVE = "move-named";
export const MAIN_TASKS = ["move-best", OWN_MOVE, "finish", "game", "read"];
export const OTHER_TASKS = Object.keys(DEFAULT_WORDS.say).filter((task) => !MAIN_TASKS.includes(task));

export function taskName(task: string): string {
  if (MAIN_TASKS.includes(task)) return t(`maker-task.${task}`);
  const asked = DEFAULT_WORDS.say[task];
  return asked ? wordsFor(asked).replace(/\.$/, "") : t("maker-task.from-file");
}

/** The step in another position. Of what was about the old one, only the words stay. */
export function inPosition(step: LessonStep, from: Position, board: Position): LessonStep {
  if (board === from) return step;
  const { moves, answer, then, marks, arrows, wrong, ...rest } = step;
  const worded = wrong?.filter(({ say }) => !isBlank(say)).map(({ then, ...one }) => one);
  return { ...rest, board, wrong: worded, ...(widthOf(board) === widthOf(from) && { marks, arrows }) };
}

/** The step with a task, and with the answer and the wrong tries that the engine finds for it. */
export async function withTask(step: LessonStep, task: string): Promise<LessonStep> {
  const { move, pick, choose, finish, game, at, options, answer, then, ...rest } = step;
  const wasMove = Boolean(move?.length || finish);
  if (task === OWN_MOVE) {
    const known = wasMove && answer ? { answer, then } : { wrong: undefined };
    return { ...rest, move: ["named"], ...known };
  }
  const [, kind = task, goal = ""] = task.match(/^(move|pick)-(.*)/) ?? [];
  const asked: LessonStep = {
    ...rest,
    ...(kind === "move" && { move: goal.split("+") as MoveGoal[] }),
    ...(kind === "pick" && { pick: goal as PickGoal, at: goal === pick ? at : undefined }),
    ...((kind === "finish" || kind === "game") && { [kind]: true }),
  };
  if (!isTask(asked)) return asked;
  if (await isPlayingOnline()) throw refusal("engine-off");
  const request = { kind: "fill-step", step: asked } as const;
  return (await call("learn", request, undefined, { atFullStrength: true })).step;
}

export function whyUnfilled(error: unknown): string {
  if (!(error instanceof ApiError)) return errorText(error);
  if (error.code === "bad-task") return causeText(error.details.finding as LessonFinding);
  return ["engine-off", "out-of-time"].includes(error.code) ? t(`maker-${error.code}`) : errorText(error);
}

export function toggled(list: string | undefined, word: string): string | undefined {
  const words = wordsOf(list);
  return (
    (words.includes(word) ? words.filter((one) => one !== word) : [...words, word]).join(" ") || undefined
  );
}

/** A teacher who changes the engine's answer has made it their own. */
export function toggleAnswer(step: LessonStep, square: Square): LessonStep {
  const { finish, then, ...rest } = withoutWrong(step, square);
  const answer = toggled(step.answer, square);
  const isSameFirst = wordsOf(answer)[0] === wordsOf(step.answer)[0] && taskOf(step) !== "finish";
  return { ...rest, move: ["named"], answer, ...(isSameFirst && { then }) };
}

export function toggleWrong(step: LessonStep, square: Square): LessonStep {
  if (wrongSquares(step).includes(square)) return withoutWrong(step, square);
  return { ...step, wrong: [...(step.wrong ?? []), { try: square, say: NO_WORDS }] };
}

export function wrongSquares({ wrong = [] }: LessonStep): string[] {
  return wrong.flatMap((one) => wordsOf(one.try));
}

function withoutWrong(step: LessonStep, square: Square): LessonStep {
  const without = (one: WrongTry): WrongTry[] => {
    const left = wordsOf(one.try).filter((tried) => tried !== square);
    return left.length > 0 ? [{ ...one, try: left.join(" ") }] : [];
  };
  return { ...step, wrong: step.wrong?.flatMap(without) };
}

export function losesWords(before: LessonStep, after: LessonStep): boolean {
  const worded = ({ wrong = [] }: LessonStep): number => wrong.filter(({ say }) => !isBlank(say)).length;
  return worded(after) < worded(before);
}
