import type { JSX } from "preact";
import type { TaskMark } from "@/api/types";
import { MarkSign } from "@/classes/pictures";
import { t } from "@/i18n";
import { number } from "@/i18n/format";

/** What the three marks mean, and how many there are of each. */
export function Legend({ counts }: { counts?: Record<TaskMark, number> }): JSX.Element {
  return (
    <p class="teacher-legend small">
      {(["first", "later", "failed"] as const).map((mark) => (
        <span key={mark}>
          <MarkSign mark={mark} /> {t(`teacher-column.${mark}`)} {counts && <b>{number(counts[mark])}</b>}
        </span>
      ))}
    </p>
  );
}
