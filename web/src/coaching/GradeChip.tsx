import "./coaching.css";
import type { JSX } from "preact";
import type { Judgement } from "@/api/types";
import { gradeName } from "./wording";

export function GradeChip({ judgement }: { judgement: Judgement }): JSX.Element {
  return (
    <span class="grade-chip" data-grade={judgement.grade}>
      {gradeName(judgement)}
    </span>
  );
}
