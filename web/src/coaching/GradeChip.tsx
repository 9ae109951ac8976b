import "./coaching.css";
import type { JSX } from "preact";
import type { Grade } from "@/api/types";
import { gradeName } from "./wording";

export function GradeChip({ grade }: { grade: Grade }): JSX.Element {
  return (
    <span class="grade-chip" data-grade={grade}>
      {gradeName(grade)}
    </span>
  );
}
