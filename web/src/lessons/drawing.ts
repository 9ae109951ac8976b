import type { StepView } from "@/api/types";
import type { Drawing, Mark } from "@/board/geometry";

/** What a step's words point at. */
export function stepDrawing({ marks, arrows }: StepView): Drawing {
  return {
    marks: marks.map((square): Mark => ({ square, kind: "ring" })),
    arrows: arrows.map(([from, to]) => ({ from, to })),
  };
}
