import type { JSX } from "preact";
import { useAsync } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { marksOf } from "@/classes/outbox";
import { lessonOf, workTitle } from "@/classes/work";
import { t } from "@/i18n";
import { isTask } from "@/lessons/format";
import { LessonPlayer } from "@/lessons/LessonPlayer";
import { startGame } from "@/session";
import { ErrorNote, Page, Spinner } from "@/ui";
import { type AssignedProps, linkTo, reporter } from "./assigned";

/** Its place comes from the pupil's results, and not from the device's path, which children may share. */
export function AssignedLesson(props: AssignedProps): JSX.Element {
  const { pupil, assignment } = props;
  const { value: entry, error, retry } = useAsync((signal) => lessonOf(pupil, assignment, signal), []);
  if (!entry) {
    return (
      <Page title={workTitle(assignment.work)} back={href("class")}>
        {error ? <ErrorNote error={error} retry={retry} /> : <Spinner />}
      </Page>
    );
  }
  const steps = entry.lesson.step;
  const at = Math.min(props.at, steps.length);
  const [step, task, marks] = [steps[at - 1], String(at - 1), marksOf(pupil, assignment)];
  const untried = assignment.tasks.filter((_, index) => !marks[index]).map(({ id }) => Number(id) + 1);
  const { onTry, onRight, onShown } = reporter(props, task, step?.move?.includes("legal"));
  return (
    <LessonPlayer
      entry={entry}
      at={at}
      passed={steps.map((_, index) => index + 1).filter((number) => !untried.includes(number))}
      isDone={false}
      exit={{ link: href("class"), label: t("class-back") }}
      finish={href("class")}
      onGo={(number) => navigate(linkTo(assignment, number), { replace: true })}
      // A lesson that asks nothing is done by reading its last step.
      onPass={() => step && !isTask(step) && untried.includes(at) && onRight()}
      onGame={({ game, turn }) => startGame({ ...game, level: 1, color: turn ?? "black", coached: true })}
      onTry={onTry}
      onShown={onShown}
    />
  );
}
