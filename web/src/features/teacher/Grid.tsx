import "./grid.css";
import type { JSX } from "preact";
import type { ClassView } from "@/api/types";
import { MarkSign, WorkPicture } from "@/classes/pictures";
import { workTitle } from "@/classes/work";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Icon } from "@/ui";
import { byName } from "./PupilsTab";
import { resultOf } from "./table";

/** An assignment, one of its tasks, or one pupil's tries at that. */
export interface Chosen {
  assignment: number;
  task?: string;
  pupil?: number;
}

/** Pupils by tasks, with the newest assignment beside the names. */
export function Grid({
  view,
  onChoose,
}: {
  view: ClassView;
  onChoose: (chosen: Chosen) => void;
}): JSX.Element {
  const assignments = [...view.assignments].reverse();
  const columns = assignments.flatMap(({ id, work, tasks }) =>
    tasks.map((task, index) => ({ assignment: id, task: task.id, work, index, key: `${id} ${task.id}` })),
  );
  return (
    <div class="teacher-grid">
      <table>
        <thead>
          <tr>
            <th rowSpan={2} scope="col" class="teacher-grid-name">
              {t("teacher-tab.pupils")}
            </th>
            {assignments.map(({ id, work, tasks }) => (
              <th key={id} colSpan={tasks.length} scope="colgroup" data-first="true">
                <button type="button" class="teacher-grid-work" onClick={() => onChoose({ assignment: id })}>
                  <WorkPicture work={work} />
                  <bdi>{workTitle(work)}</bdi>
                </button>
              </th>
            ))}
          </tr>
          <tr>
            {columns.map(({ assignment, task, work, index, key }) => (
              <th key={key} scope="col" data-first={index === 0}>
                <button
                  type="button"
                  aria-label={t("teacher-task", { title: workTitle(work), number: index + 1 })}
                  onClick={() => onChoose({ assignment, task })}
                >
                  {number(index + 1)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byName(view.pupils).map((pupil) => (
            <tr key={pupil.id}>
              <th scope="row" class="teacher-grid-name" data-joined={pupil.is_taken}>
                {pupil.needs_help && (
                  <span role="img" aria-label={t("teacher-needs-help")}>
                    <Icon name="flag" />
                  </span>
                )}
                <bdi>{pupil.name}</bdi>
              </th>
              {columns.map(({ assignment, task, index, key }) => {
                const mark = resultOf(pupil, assignment, task)?.mark;
                const sign = <MarkSign mark={mark} />;
                return (
                  <td key={key} data-first={index === 0}>
                    {mark ? (
                      <button type="button" onClick={() => onChoose({ assignment, task, pupil: pupil.id })}>
                        {sign}
                      </button>
                    ) : (
                      sign
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
