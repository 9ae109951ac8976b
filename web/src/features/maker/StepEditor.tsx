import "@/board/room.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { GameSpec, LessonFinding, LessonStep } from "@/api/types";
import { href, navigate, route } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { Tally } from "@/board/Tally";
import { t } from "@/i18n";
import { causeText, hasFault } from "@/lessons/findings";
import { DEFAULT_WORDS, isTask, NO_WORDS, taskOf } from "@/lessons/format";
import type { MadeStep } from "@/lessons/made";
import { PositionEditor } from "@/setup/PositionEditor";
import { Button, ErrorNote, Note, Page, Spinner, Switch, Tool, Toolbar, toast } from "@/ui";
import { AnswerLine } from "./answers";
import { appendStep, type Draft, editStep, MOST_STEPS, offerUndo, removeStep, type StepEdit } from "./drafts";
import { useStepBoard } from "./StepBoard";
import { inPosition, losesWords, MAIN_TASKS, OTHER_TASKS, taskName, whyUnfilled, withTask } from "./tasks";
import { WrongTries } from "./WrongTries";
import { LanguageChoice, WordsField } from "./words";

interface Props {
  draft: Draft;
  one: MadeStep;
  index: number;
  findings: LessonFinding[];
}

export function StepEditor({ draft, one, index, findings }: Props): JSX.Element {
  const [{ id, lesson, change }, { key, step }] = [draft, one];
  const [isSettingUp, setSettingUp] = useState(false);
  /** The task that the engine is working on. */
  const [filling, setFilling] = useState<string>();
  const edit = (how: StepEdit): void => change(editStep(key, how));
  /** Words that are typed while the engine thinks, or before an Undo, stay. */
  const replace = (next: LessonStep): void => edit(({ say, done, hints }) => ({ ...next, say, done, hints }));
  const apply = (how: StepEdit): void => {
    if (losesWords(step, how(step))) offerUndo(t("maker-wrong-removed"), () => replace(step));
    edit(how);
  };
  const { start, view, error, board, tools } = useStepBoard(step, filling ? undefined : apply);
  const title = t("learn-step", { at: index + 1, total: lesson.steps.length });
  if (error) {
    return (
      <Page title={title} back={href("lessons", id)}>
        <ErrorNote error={error} />
      </Page>
    );
  }
  if (!start || !view) return <Spinner />;

  const task = taskOf(step);
  const ask = async (wanted: string, position: string): Promise<void> => {
    const moved = inPosition(step, start.position, position);
    setFilling(wanted);
    const next = await withTask(moved, wanted).catch((cause: unknown) => {
      const isNewPosition = wanted === task;
      toast([whyUnfilled(cause), isNewPosition && t("maker-only-shown")].filter(Boolean).join(" "));
      return isNewPosition ? withTask(moved, "read") : undefined;
    });
    setFilling(undefined);
    if (!next) return;
    replace(next);
    // The marks would be the answer.
    if (wanted.endsWith("-legal")) edit(({ hints, ...now }) => now);
    if (wanted === task) offerUndo(t("maker-position-changed"), () => replace(step));
    else if (losesWords(step, next)) offerUndo(t("maker-wrong-removed"), () => replace(step));
  };
  if (isSettingUp) {
    const setUp = async (game: GameSpec): Promise<void> => {
      const { position } = await call("play", { kind: "view", game });
      if (position !== start.position) await ask(task, position);
    };
    const close = (): void => setSettingUp(false);
    return (
      <PositionEditor
        first={view.position}
        onDone={(game) => void setUp(game).catch(reportError)}
        close={close}
      />
    );
  }

  const goTo = (other?: MadeStep): void =>
    other && navigate(href("lessons", id, other.key), { replace: true });
  const [before, after] = [lesson.steps[index - 1], lesson.steps[index + 1]];
  const under = (
    <div class="maker-bar needs-room">
      <Button kind="quiet" small icon="close" label={t("maker-all-steps")} href={href("lessons", id)} />
      <b>{title}</b>
      <Tally discs={view.discs} turn={view.turn} />
      <Button small icon="back" label={t("learn-previous")} disabled={!before} onClick={() => goTo(before)} />
      <Button
        small
        icon="forward"
        label={t("learn-following")}
        disabled={!after}
        onClick={() => goTo(after)}
      />
    </div>
  );
  const remove = (): void => {
    navigate(href("lessons", id), { replace: true });
    removeStep(one, index, change);
  };
  return (
    <BoardLayout title={title} board={board} under={under}>
      <TaskChoice
        task={filling ?? task}
        isBusy={Boolean(filling)}
        onTask={(next) => void ask(next, view.position)}
      />
      {tools}
      <div class="maker-fields stack">
        <div role="status">
          {filling ? <p class="small">{t("maker-filling")}</p> : <AnswerLine step={step} view={view} />}
        </div>
        {findings
          .filter(({ code }) => code !== "no-answer")
          .map((finding) => (
            <Note key={finding.code + finding.key} tone={finding.isWarning ? "warn" : "bad"} icon="alert">
              {causeText(finding)}
            </Note>
          ))}
        <WordsField
          label={t("maker-say")}
          text={step.say}
          takesFocus={route.peek().query.has("write")}
          otherwise={DEFAULT_WORDS.say[task]}
          onWords={(words) => edit((now) => ({ ...now, say: { ...now.say, ...words } }))}
        />
        {isTask(step) && (
          <WordsField
            label={t("maker-say.done")}
            text={step.done}
            otherwise={DEFAULT_WORDS.done}
            onWords={(words) => edit((now) => ({ ...now, done: { ...NO_WORDS, ...now.done, ...words } }))}
          />
        )}
        {isTask(step) && !filling && <WrongTries step={step} onEdit={edit} onRemove={apply} />}
        <LanguageChoice />
        <div class="rows">
          <Switch
            label={t("maker-hints")}
            checked={Boolean(step.hints)}
            onChange={(hints) => edit((now) => ({ ...now, hints: hints || undefined }))}
          />
        </div>
      </div>
      <Toolbar>
        <Tool icon="edit" disabled={Boolean(filling)} onClick={() => setSettingUp(true)}>
          {t("analysis-edit")}
        </Tool>
        <Tool
          icon="start"
          disabled={Boolean(filling) || hasFault(findings)}
          href={`${href("learn", id)}?step=${index + 1}`}
        >
          {t("maker-try")}
        </Tool>
        <Tool
          icon="plus"
          disabled={lesson.steps.length >= MOST_STEPS}
          onClick={() => appendStep(draft, { replace: true })}
        >
          {t("maker-new-step")}
        </Tool>
        <Tool icon="trash" onClick={remove}>
          {t("maker-remove")}
        </Tool>
      </Toolbar>
    </BoardLayout>
  );
}

function TaskChoice(props: { task: string; isBusy: boolean; onTask: (task: string) => void }): JSX.Element {
  const { task, isBusy, onTask } = props;
  const options = (tasks: string[]): JSX.Element[] =>
    tasks.map((one) => (
      <option key={one} value={one} disabled={isBusy && one !== task}>
        {taskName(one)}
      </option>
    ));
  return (
    <label class="maker-task">
      <span class="control-label">{t("maker-task")}</span>
      <select class="field" value={task} onChange={(event) => onTask(event.currentTarget.value)}>
        {options(OTHER_TASKS.includes(task) ? MAIN_TASKS : [...new Set([...MAIN_TASKS, task])])}
        <optgroup label={t("maker-task.more")}>{options(OTHER_TASKS)}</optgroup>
      </select>
    </label>
  );
}
