import type { JSX } from "preact";
import type { LessonStep, WrongTry } from "@/api/types";
import { useCall } from "@/api/useCall";
import { namesOtherMove } from "@/coaching/wording";
import { missText } from "@/exercise/feedback";
import { t } from "@/i18n";
import { isBlank, NO_WORDS, wordsOf } from "@/lessons/format";
import { Button } from "@/ui";
import type { StepEdit } from "./drafts";
import { WordsField } from "./words";

interface Props {
  step: LessonStep;
  onEdit: (how: StepEdit) => void;
  onRemove: (how: StepEdit) => void;
}

export function WrongTries({ step, onEdit, onRemove }: Props): JSX.Element {
  const replaced =
    (tried: string, by: (old: WrongTry) => WrongTry[]): StepEdit =>
    (now) => ({ ...now, wrong: now.wrong?.flatMap((one) => (one.try === tried ? by(one) : [one])) });
  return (
    <>
      {step.wrong?.map(({ try: tried, say }) => (
        <div key={tried} class="maker-wrong">
          <WordsField
            label={t("maker-say.wrong", { tried })}
            text={say}
            onWords={(words) => onEdit(replaced(tried, (old) => [{ ...old, say: { ...old.say, ...words } }]))}
          />
          {!step.choose && (
            <Button
              kind="quiet"
              small
              icon="close"
              label={t("maker-wrong-remove", { tried })}
              onClick={() => onRemove(replaced(tried, () => []))}
            />
          )}
          {isBlank(say) && step.answer && !step.choose && (
            <CoachWords step={step} tried={wordsOf(tried)[0] ?? ""} />
          )}
        </div>
      ))}
    </>
  );
}

/** What a pupil who tries it is told, as long as the teacher has written nothing. */
function CoachWords({ step, tried }: { step: LessonStep; tried: string }): JSX.Element | null {
  const { board, moves, move, pick, finish, at, answer } = step;
  const exercise = {
    kind: "step",
    step: { board, moves, move, pick, finish, at, answer, say: NO_WORDS },
  } as const;
  const { reply } = useCall("learn", { kind: "attempt", exercise, earlier: [], attempt: tried });
  if (!reply) return null;
  const reason = reply.reasons.find((one) => !namesOtherMove(one));
  const words = reply.remark?.kind === "other-square" ? t("learn-other-move") : missText(reply, reason);
  return <p class="small muted">{t("maker-coach-says", { words })}</p>;
}
