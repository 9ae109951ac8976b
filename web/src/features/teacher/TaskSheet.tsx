import type { JSX } from "preact";
import { call } from "@/api/call";
import type { ClassAssignment, ClassView, LessonText, Position, Square, TaskSummary } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { Board } from "@/board/Board";
import { Disc } from "@/board/Disc";
import { isSquare, type Mark, sideToMove } from "@/board/geometry";
import { MarkSign } from "@/classes/pictures";
import { useTeacherToken } from "@/classes/teacher";
import { lessonOf, workTitle } from "@/classes/work";
import { t } from "@/i18n";
import { list, number, sideName } from "@/i18n/format";
import { answerSquares } from "@/lessons/format";
import { OptionLabel } from "@/lessons/Options";
import { Prose } from "@/lessons/Prose";
import { ErrorNote, Sheet, Spinner } from "@/ui";
import { Legend } from "./Legend";
import { resultOf } from "./table";

interface Props {
  view: ClassView;
  assignment: ClassAssignment;
  task: string;
  /** Shows only this pupil's tries. */
  pupil?: number;
  close: () => void;
}

interface Asked {
  position?: Position;
  right: Square[];
  say?: LessonText;
}

/** One task: how the class did, and its wrong moves on the boards where they were made. */
export function TaskSheet({ view, assignment, task, pupil: only, close }: Props): JSX.Element {
  const token = useTeacherToken();
  const {
    value: asked,
    error,
    retry,
  } = useAsync(
    async (signal) => (token ? askedIn({ class: view.id, token }, assignment, task, signal) : undefined),
    [token, assignment.id, task],
  );
  const summary = view.tasks.find((one) => one.assignment === assignment.id && one.task === task);
  const pupil = view.pupils.find(({ id }) => id === only);
  const mark = pupil && resultOf(pupil, assignment.id, task)?.mark;
  const wrong = (summary?.wrong ?? []).flatMap((one) =>
    !pupil ? one : one.pupils.includes(pupil.id) ? { ...one, pupils: [pupil.id] } : [],
  );
  const positions = [...new Set([asked?.position, ...wrong.map(({ position }) => position)])];
  const place = assignment.tasks.findIndex(({ id }) => id === task) + 1;
  return (
    <Sheet title={t("teacher-task", { title: workTitle(assignment.work), number: place })} onClose={close}>
      {pupil ? (
        <p class="small">
          <MarkSign mark={mark} /> <bdi>{pupil.name}</bdi> · {t(`class-mark.${mark ?? "none"}`)}
        </p>
      ) : (
        <Legend counts={summary} />
      )}
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      {!asked && !error && <Spinner />}
      {asked?.say && (
        <p class="small">
          <Prose text={asked.say} />
        </p>
      )}
      {asked &&
        positions.map(
          (position) =>
            position && (
              <Tries
                key={position}
                view={view}
                position={position}
                right={position === asked.position ? asked.right : []}
                wrong={wrong.filter((one) => one.position === position)}
              />
            ),
        )}
      {asked && wrong.length === 0 && <p class="small muted">{t("teacher-no-wrong")}</p>}
    </Sheet>
  );
}

function Tries(props: {
  view: ClassView;
  position: Position;
  right: Square[];
  wrong: TaskSummary["wrong"];
}): JSX.Element {
  const { view, position, right, wrong } = props;
  const marks = [
    ...right.map((square): Mark => ({ square, kind: "label", tone: "good", text: "★" })),
    ...wrong.flatMap(({ answer: square, pupils }): Mark[] =>
      isSquare(square) ? [{ square, kind: "label", tone: "bad", text: `×${number(pupils.length)}` }] : [],
    ),
  ];
  const namesOf = (ids: number[]): string =>
    list(view.pupils.filter(({ id }) => ids.includes(id)).map(({ name }) => `\u2068${name}\u2069`));
  const turn = sideToMove(position);
  return (
    <figure class="teacher-tries">
      <Board position={position} marks={marks} coordinates />
      <figcaption class="small">
        {position.includes("-") && (
          <p class="muted">
            <Disc color={turn} /> {t("play-status-side", { side: sideName(turn) })}{" "}
            {right.length > 0 && t("teacher-right-sign")}
          </p>
        )}
        {wrong.map(({ answer, pupils }) => (
          <p key={answer}>
            <b class="chip" dir="ltr">
              <OptionLabel option={answer} />
            </b>{" "}
            {namesOf(pupils)}
          </p>
        ))}
      </figcaption>
    </figure>
  );
}

async function askedIn(
  from: { class: string; token: string },
  assignment: ClassAssignment,
  id: string,
  signal: AbortSignal,
): Promise<Asked> {
  if (assignment.work.kind === "puzzles") {
    const { view, solutions } = await call("learn", { kind: "puzzle", choice: { by: "id", id } }, signal);
    return { position: view.position, right: solutions };
  }
  const step =
    assignment.work.kind !== "opponent" && (await lessonOf(from, assignment, signal)).lesson.step[Number(id)];
  if (!step) return { right: [] };
  const { steps } = await call("learn", { kind: "steps", steps: [step] }, signal);
  return { position: steps[0]?.view.position, right: answerSquares(step), say: step.say };
}
