import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassAssignment, ClassView, ReasonTheme } from "@/api/types";
import { href } from "@/app/router";
import { WorkPicture } from "@/classes/pictures";
import { changeClass } from "@/classes/teacher";
import { workTitle } from "@/classes/work";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { date } from "@/i18n/format";
import { lessonOn } from "@/lessons/catalog";
import { TeachRows } from "@/slides/TeachRows";
import { Button, Empty, Icon, Row, Sheet } from "@/ui";
import { Confirm } from "@/ui/ActionSheet";
import { AssignSheet } from "./AssignSheet";
import { type Chosen, Grid } from "./Grid";
import { Legend } from "./Legend";
import { byName } from "./PupilsTab";
import { TaskSheet } from "./TaskSheet";

export function WorkTab({ view }: { view: ClassView }): JSX.Element {
  const [assigning, setAssigning] = useState<{ theme?: ReasonTheme } | null>(null);
  const [chosen, choose] = useState<Chosen | null>(null);
  const close = (): void => choose(null);
  const assignment = view.assignments.find(({ id }) => id === chosen?.assignment);
  const assign = (
    <Button kind="primary" icon="plus" onClick={() => setAssigning({})}>
      {t("teacher-assign")}
    </Button>
  );
  return (
    <>
      {view.assignments.length === 0 ? (
        <Empty icon="learn" title={t("teacher-no-work")} text={t("teacher-no-work.about")}>
          {assign}
        </Empty>
      ) : (
        <>
          <div class="teacher-heading">
            {assign}
            <Legend />
          </div>
          <div class="teacher-results">
            <Findings view={view} onPractise={(theme) => setAssigning({ theme })} />
            <Grid view={view} onChoose={choose} />
          </div>
        </>
      )}
      {assigning && <AssignSheet id={view.id} theme={assigning.theme} close={() => setAssigning(null)} />}
      {assignment && chosen?.task === undefined && (
        <WorkSheet view={view} assignment={assignment} close={close} />
      )}
      {assignment && chosen?.task !== undefined && (
        <TaskSheet
          view={view}
          assignment={assignment}
          task={chosen.task}
          pupil={chosen.pupil}
          close={close}
        />
      )}
    </>
  );
}

/** Who needs help, and the idea that the class misses most. */
function Findings({
  view,
  onPractise,
}: {
  view: ClassView;
  onPractise: (theme: ReasonTheme) => void;
}): JSX.Element {
  const stuck = byName(view.pupils.filter(({ needs_help }) => needs_help));
  const missed = view.most_missed;
  const cure = missed && lessonOn(missed.theme);
  return (
    <div class="teacher-findings">
      {stuck.length > 0 && (
        <section class="card">
          <h2 class="control-label">
            <Icon name="flag" /> {t("teacher-needs-help")}
          </h2>
          <p class="cluster">
            {stuck.map(({ id, name }) => (
              <bdi key={id} class="chip">
                {name}
              </bdi>
            ))}
          </p>
        </section>
      )}
      {missed && (
        <section class="card">
          <h2 class="control-label">
            <Icon name="target" /> {t("teacher-most-missed")}
          </h2>
          <div class="cluster">
            <p>
              <b>{themeName(missed.theme)}</b>{" "}
              <span class="small muted">
                {t("teacher-most-missed.count", { missed: missed.missed, tried: missed.tried })}
              </span>
            </p>
            {cure && (
              <Button small icon="present" href={`${href("present")}?lesson=${cure.id}&class=${view.id}`}>
                {t("teacher-most-missed.present")}
              </Button>
            )}
            <Button small icon="puzzles" onClick={() => onPractise(missed.theme)}>
              {t("teacher-most-missed.puzzles")}
            </Button>
          </div>
        </section>
      )}
    </div>
  );
}

function WorkSheet(props: { view: ClassView; assignment: ClassAssignment; close: () => void }): JSX.Element {
  const { view, assignment, close } = props;
  const { id, work, tasks, created_ms } = assignment;
  const [isRemoving, setRemoving] = useState(false);
  if (isRemoving) {
    return (
      <Confirm
        title={t("teacher-unassign")}
        text={t("teacher-unassign.about", { title: workTitle(work) })}
        action={() => changeClass(view.id, { change: "unassign", assignment: id })}
        close={close}
      />
    );
  }
  const puzzles = tasks.map((task) => task.id).join();
  return (
    <Sheet title={workTitle(work)} onClose={close}>
      <div class="cluster">
        <WorkPicture work={work} />
        <p class="muted">{t("teacher-assigned-on", { date: date(created_ms) })}</p>
      </div>
      <div class="rows">
        {work.kind === "lesson" && <TeachRows what={{ lesson: work.lesson, class: view.id }} />}
        {work.kind === "puzzles" && <TeachRows what={{ puzzles, class: view.id }} />}
        <Row icon="trash" title={t("teacher-unassign")} onClick={() => setRemoving(true)} />
      </div>
    </Sheet>
  );
}
