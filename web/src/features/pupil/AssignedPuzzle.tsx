import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/api/call";
import type { PuzzleView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { workTitle } from "@/classes/work";
import { Answer } from "@/exercise/Panel";
import { Solving } from "@/exercise/Solving";
import { Task } from "@/exercise/Task";
import { useExercise } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { Button, ErrorNote, Page, Progress, Spinner } from "@/ui";
import { type AssignedProps, linkTo, reporter } from "./assigned";

/** It leaves the device's puzzle rating alone, since children may share the device. */
export function AssignedPuzzle(props: AssignedProps): JSX.Element {
  const { tasks, work } = props.assignment;
  const at = Math.min(props.at, tasks.length);
  const id = tasks[at - 1]?.id ?? "";
  const { reply, error, retry } = useCall("learn", { kind: "puzzle", choice: { by: "id", id } });
  if (reply) return <Tried key={id} {...props} at={at} puzzle={reply} />;
  if (!error) return <Spinner />;
  return (
    <Page title={workTitle(work)} back={href("class")}>
      <ErrorNote error={error} retry={retry} />
    </Page>
  );
}

function Tried(props: AssignedProps & { puzzle: PuzzleView }): JSX.Element {
  const { assignment, at, puzzle } = props;
  const [{ id, view }, total] = [puzzle, assignment.tasks.length];
  const { onTry, onShown } = reporter(props, id);
  const [isShown, setShown] = useState(false);
  const attempts = useExercise({ kind: "puzzle", id }, view, { isMove: true, onVerdict: onTry });
  const giveUp = (): void => {
    onShown();
    setShown(true);
    attempts.giveUp((signal) => call("learn", { kind: "solution", id }, signal));
  };
  const next = at < total ? linkTo(assignment, at + 1) : href("class");
  return (
    <Solving
      title={workTitle(assignment.work)}
      exit={{ link: href("class"), label: t("class-back") }}
      detail={<Progress value={at} max={total} label={t("learn-step", { at, total })} />}
      game={view.game}
      attempts={attempts}
      task={<Task puzzle={puzzle} />}
      help={
        attempts.misses.length > 0 && (
          <Button icon="eye" onClick={giveUp}>
            {t("puzzles-solution")}
          </Button>
        )
      }
      result={!isShown && <Answer right>{t("puzzles-solved")}</Answer>}
      onward={
        <Button kind="primary" onClick={() => navigate(next, { replace: true })}>
          {t(at < total ? "puzzles-next" : "learn-finish")}
        </Button>
      }
    />
  );
}
