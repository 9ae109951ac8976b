import type { ClassPupil, ClassView, TaskResult } from "@/api/types";
import { workTitle } from "@/classes/work";
import { t } from "@/i18n";
import { withoutDirectionControls } from "@/i18n/bundle";

const TOTALS = ["first", "later", "failed", "wins", "draws", "losses"] as const;

export function resultOf({ results }: ClassPupil, assignment: number, task: string): TaskResult | undefined {
  return results.find((result) => result.assignment === assignment && result.task === task);
}

/** The grid as CSV. Without the byte order mark Excel would not read it as UTF-8. */
export function resultsTable({ pupils, assignments }: ClassView): string {
  const columns = assignments.flatMap(({ id, work, tasks }) =>
    tasks.map((task, index) => ({ id, task: task.id, heading: `${workTitle(work)} ${index + 1}` })),
  );
  const headings = [
    t("teacher-pupil-name"),
    ...TOTALS.map((total) => t(`teacher-column.${total}`)),
    ...columns.map(({ heading }) => heading),
  ];
  const rows = pupils.map((pupil) => [
    pupil.name,
    ...TOTALS.map((total) => String(pupil[total])),
    ...columns.map(({ id, task }) => {
      const result = resultOf(pupil, id, task);
      return result ? t(`teacher-column.${result.mark}`) : "";
    }),
  ]);
  return `\ufeff${[headings, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

/** A spreadsheet would run what begins like a formula. */
function cell(given: string): string {
  const text = withoutDirectionControls(given).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
