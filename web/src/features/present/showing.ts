import { useEffect, useMemo, useState } from "preact/hooks";
import type { ClassShow, ClassStage } from "@/api/types";
import { allSquares } from "@/board/geometry";
import { askAsTeacher, useAsTeacher } from "@/classes/teacher";
import { sideName } from "@/i18n/format";
import type { Slide } from "@/slides/slide";
import type { Place } from "./place";
import type { Scene } from "./scene";
import { newestLast } from "./sending";

/** The server's limit, in characters. */
const LONGEST_CAPTION = 500;

/** How the phones of a class stand to the board. */
export interface Showing {
  /** Undefined until the server has this very position and question, so that no stale vote is drawn. */
  stage?: ClassStage;
  isCutOff?: boolean;
  /** The show was ended elsewhere, as by pairing a round. */
  hasEnded: boolean;
  error?: unknown;
  sendAgain: () => void;
}

/** The phones get nothing that the room cannot see. */
export function showOf(slide: Slide, { path, isRevealed, question }: Place, scene: Scene): ClassShow {
  const words = isRevealed
    ? [scene.answer, slide.asks ? slide.explanation(sideName) : ""]
    : [slide.task(sideName)];
  return {
    game: scene.view.game,
    rings: [...new Set(scene.marks.map(({ square }) => square))],
    arrows: scene.arrows.map(({ from, to }) => [from, to]),
    caption: [...words.filter(Boolean).join("\n")].slice(0, LONGEST_CAPTION).join(""),
    hints: scene.hints,
    // Past the task's own board, and with no options, the vote is among the legal moves.
    options: path ? [] : slide.asks === "squares" ? allSquares(scene.view.size) : slide.options,
    question,
  };
}

/** Keeps a class's phones on `show`, and lets them go when the screen or the class is left. A reload does not. */
export function useShowing(classId: string | null, show: ClassShow | undefined): Showing {
  const [error, setError] = useState<unknown>();
  const send = useMemo(
    () =>
      newestLast<ClassShow | null>(async (next) => {
        if (classId) await askAsTeacher(classId, "/show", { body: { show: next } });
        setError(undefined);
      }, setError),
    [classId],
  );
  const sendAgain = (): void => show && send(show);
  useEffect(sendAgain, [send, JSON.stringify(show)]);
  useEffect(() => () => send(null), [send]);

  const { view, isCutOff, refusal } = useAsTeacher<ClassStage>(classId ?? undefined, "/show");
  const there = view?.show;
  const isSame = there && show && keyOf(there) === keyOf(show);
  const seen = useMemo(() => ({ hasBegun: false }), [classId]);
  if (there) seen.hasBegun = true;
  return {
    stage: isSame ? view : undefined,
    isCutOff,
    hasEnded: there === null && seen.hasBegun,
    error: refusal ?? error,
    sendAgain,
  };
}

function keyOf({ game: { size, start, setup, moves }, question }: ClassShow): string {
  return [size, start, setup, moves, question === "none"].join();
}
