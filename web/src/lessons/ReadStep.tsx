import type { JSX } from "preact";
import { useDemonstration } from "@/board/useDemonstration";
import { ExerciseBoard } from "@/exercise/ExerciseBoard";
import { Panel } from "@/exercise/Panel";
import { t } from "@/i18n";
import { Button } from "@/ui";
import { stepDrawing } from "./drawing";
import type { StepProps } from "./LessonPlayer";
import { Prose } from "./Prose";

/** A step with nothing to do: it may play some moves by itself. */
export function ReadStep({ step, drawn, layout, back, skip, onward, companion }: StepProps): JSX.Element {
  const { played, start } = useDemonstration(drawn.frames, { byItself: true });
  const frame = played.at(-1) ?? drawn.view;
  const legal = step.hints && played.length === 0 ? drawn.view.legal : [];
  const actions = (
    <>
      {back}
      {drawn.frames.length > 0 && (
        <Button icon="refresh" onClick={start}>
          {t("learn-again")}
        </Button>
      )}
      {step.game && skip}
      {onward}
    </>
  );
  return layout(
    frame,
    <ExerciseBoard frame={frame} legal={legal} {...stepDrawing(drawn)} />,
    <Panel phase="reading" actions={actions} filler={companion}>
      <p>
        <Prose text={step.say} />
      </p>
    </Panel>,
  );
}
