import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, LessonStep, Square } from "@/api/types";
import { useCall } from "@/api/useCall";
import { Board } from "@/board/Board";
import { type Arrow, isSquare, type Mark } from "@/board/geometry";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { NO_WORDS, taskOf, wordsOf } from "@/lessons/format";
import { Button, Segmented, toast } from "@/ui";
import { answerMarks } from "./answers";
import type { StepEdit } from "./drafts";
import { toggleAnswer, toggled, toggleWrong, wrongSquares } from "./tasks";

/** What a tap on the board does. */
type Tool = "moves" | "answer" | "wrong" | "ring" | "arrow";

interface StepBoard {
  /** Where the step begins, and what the board shows: for a step that only shows, the end of its moves. */
  start?: GameView;
  view?: GameView;
  error?: unknown;
  board?: JSX.Element;
  tools?: JSX.Element;
}

function toolsFor(step: LessonStep): Tool[] {
  if (taskOf(step) === "read") return ["moves", "ring", "arrow"];
  if (step.move?.length || step.finish) return ["answer", "wrong", "ring", "arrow"];
  return step.pick ? ["wrong", "ring", "arrow"] : ["ring", "arrow"];
}

/** A step's board and the tools that edit it. Without `edit` it takes no tap. */
export function useStepBoard(step: LessonStep, edit?: (how: StepEdit) => void): StepBoard {
  const [chosen, choose] = useState<Tool>();
  const [tail, setTail] = useState<Square>();
  const offered = toolsFor(step);
  const tool = offered.find((one) => one === chosen) ?? offered[0] ?? "ring";
  const line = offered.includes("moves") ? wordsOf(step.then) : [];
  const at = (moves: string[]): LessonStep => ({ board: step.board, moves: moves.join(" "), say: NO_WORDS });
  const steps = [at(wordsOf(step.moves)), at([...wordsOf(step.moves), ...line])];
  const { reply, latest, error } = useCall("learn", { kind: "steps", steps });
  const [start, view] = latest?.steps.map((drawn) => drawn.view) ?? [];
  if (!view) return { error };

  const tap = (square: Square): void => {
    const isLegal = view.legal.some((move) => move.square === square);
    if (!edit || !reply) return;
    if (tool === "ring") edit((now) => ({ ...now, marks: toggled(now.marks, square) }));
    else if (tool === "arrow") {
      if (tail && tail !== square)
        edit((now) => ({ ...now, arrows: toggled(now.arrows, `${tail}-${square}`) }));
      setTail(tail ? undefined : square);
    } else if (!isLegal && !step.pick) toast(t("lesson-finding-not-legal", { given: square }));
    else if (tool === "moves") edit((now) => ({ ...now, then: [...line, square].join(" ") }));
    else if (tool === "answer") edit((now) => toggleAnswer(now, square));
    else if (wordsOf(step.answer).includes(square)) toast(t("maker-is-answer", { square }));
    else edit((now) => toggleWrong(now, square));
  };
  const rings = wordsOf(step.marks).filter(isSquare);
  const marks: Mark[] = [
    ...rings.map((square): Mark => ({ square, kind: "ring" })),
    ...line
      .filter(isSquare)
      .map((square, index): Mark => ({ square, kind: "label", text: number(index + 1) })),
    ...(tool === "arrow" && tail ? [{ square: tail, kind: "fill" } as const] : []),
    ...answerMarks(step),
  ];
  const arrows = wordsOf(step.arrows).flatMap((arrow): Arrow[] => {
    const [from, to] = arrow.split("-");
    return isSquare(from) && isSquare(to) ? [{ from, to }] : [];
  });
  const takeBack = (): void => edit?.((now) => ({ ...now, then: line.slice(0, -1).join(" ") || undefined }));
  const tools = (
    <div class="maker-tools">
      <Segmented
        label={t("maker-tool")}
        hideLabel
        value={tool}
        options={offered.map((value) => ({ value, label: t(`maker-tool.${value}`) }))}
        onChange={choose}
      />
      {offered.includes("moves") && (
        <Button
          icon="undo"
          repeats
          label={t("maker-take-back")}
          disabled={line.length === 0}
          onClick={takeBack}
        />
      )}
      <p class="small muted">{t(`maker-tap.${tool}`)}</p>
    </div>
  );
  const board = (
    <Board
      position={view.position}
      last={view.last?.square}
      legal={view.legal.map(({ square }) => square).filter((square) => !wrongSquares(step).includes(square))}
      {...{ marks, arrows }}
      onSquare={tap}
    />
  );
  return { start, view, board, tools };
}
