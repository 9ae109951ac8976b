import "./maker.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameSpec, GameView, LessonStep, Square } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { Board } from "@/board/Board";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { NO_WORDS } from "@/lessons/format";
import { made, madeLessons } from "@/lessons/made";
import { ifStored } from "@/storage/claim";
import { useStored } from "@/storage/useStored";
import { Button, ErrorNote, Note, Row, Sheet, Spinner } from "@/ui";
import { useWork } from "@/ui/useWork";
import { AnswerLine, answerMarks } from "./answers";
import { keepLesson, MOST_STEPS, newStep, placeStep, revise, titleOf } from "./drafts";
import { whyUnfilled, withTask } from "./tasks";

interface Added {
  id: string;
  key: string;
  step: LessonStep;
  /** Why the step asks nothing, though the game goes on. */
  trouble?: string;
}

export default function AddSheet(props: { game: GameSpec; wrong?: Square; close: () => void }): JSX.Element {
  const { game, wrong, close } = props;
  const { reply: view, error } = useCall("play", { kind: "view", game });
  const { value: lessons } = useStored(made, madeLessons, []);
  const [added, setAdded] = useState<Added>();
  const work = useWork();
  const failure = error ?? work.error;
  const addTo = (id?: string): void => view && work.run(() => add(view, wrong, id).then(setAdded));
  const lesson = lessons?.find(([id]) => id === added?.id)?.[1];
  const footer = added && (
    <>
      <Button icon="edit" href={`${href("lessons", added.id, added.key)}?write`}>
        {t("maker-add.words")}
      </Button>
      <Button kind="primary" onClick={close}>
        {t("maker-done")}
      </Button>
    </>
  );
  const where = lesson && {
    title: titleOf(lesson),
    step: lesson.steps.findIndex(({ key }) => key === added?.key) + 1,
  };
  return (
    <Sheet title={t("maker-add")} onClose={close} footer={footer}>
      {view && (
        <div class="maker-adding">
          <Board position={view.position} marks={added && answerMarks(added.step)} diagram />
          <div class="stack" role="status">
            {view.turn && <b>{t("learn-to-move", { side: sideName(view.turn) })}</b>}
            {added && <AnswerLine step={added.step} view={view} />}
            {!added && <p class="small muted">{t(work.isBusy ? "maker-filling" : "maker-add.choose")}</p>}
          </div>
        </div>
      )}
      {failure !== undefined && <ErrorNote error={failure} />}
      {where && (
        <Note tone="good" icon="check">
          {ifStored(t("maker-add.added", where))}
        </Note>
      )}
      {added?.trouble && <Note tone="warn">{`${added.trouble} ${t("maker-only-shown")}`}</Note>}
      {work.isBusy && <Spinner label={t("maker-filling")} />}
      {view && lessons && !added && !work.isBusy && (
        <div class="rows">
          {lessons.map(([id, one]) => {
            const at = one.steps.findIndex(({ step }) => step.board === view.position && !step.moves) + 1;
            const count = one.steps.length;
            const size = t(count < MOST_STEPS ? "learn-steps" : "maker-add.full", { count });
            return (
              <Row
                key={id}
                icon="learn"
                title={titleOf(one)}
                text={at > 0 ? t("maker-add.has-it", { size, step: at }) : size}
                disabled={count >= MOST_STEPS}
                onClick={() => addTo(id)}
              />
            );
          })}
          <Row icon="plus" title={t("maker-new")} onClick={() => addTo()} />
        </div>
      )}
    </Sheet>
  );
}

/** It goes on if the sheet is closed. A position that the engine cannot answer is still added. */
async function add({ position, turn }: GameView, wrong?: Square, into?: string): Promise<Added> {
  const shown: LessonStep = { board: position, say: NO_WORDS };
  const asked = { ...shown, hints: true, wrong: wrong && [{ try: wrong, say: NO_WORDS }] };
  const filled = await withTask(asked, turn ? "move-best" : "read").then(
    (step) => ({ step }),
    (error: unknown) => ({ step: shown, trouble: whyUnfilled(error) }),
  );
  const [id, one] = [into ?? (await keepLesson()), newStep(filled.step)];
  await revise(id, placeStep(one));
  return { id, key: one.key, ...filled };
}
