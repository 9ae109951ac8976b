import type { Color, IllegalMove, Square } from "@/api/types";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { type Arrow, type Mark, opposite } from "./geometry";

export interface Refusal {
  text: string;
  marks: Mark[];
  arrows: Arrow[];
}

/** Why `mover` cannot play on `square`, as a sentence and a drawing. */
export function explainRefusal(square: Square, reason: IllegalMove, mover: Color): Refusal {
  const runs = "runs" in reason ? reason.runs : [];
  const gaps = runs.flatMap((run) => run.end ?? []);
  const sides = { side: sideName(mover), other: sideName(opposite(mover)) };
  return {
    text: t(`board-refused-${reason.kind}`, { square, gap: gaps[0] ?? "", ...sides }),
    marks: [
      { square, kind: "cross", tone: "bad" },
      ...gaps.map((gap): Mark => ({ square: gap, kind: "ring", tone: "bad" })),
    ],
    arrows: runs.map((run) => ({ from: square, to: run.end ?? run.last, tone: "bad" })),
  };
}
