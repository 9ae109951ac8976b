import type { ComponentChildren, JSX } from "preact";
import type { GameSpec, Reason } from "@/api/types";
import { gameQuery, href } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import type { Mark } from "@/board/geometry";
import { Tally } from "@/board/Tally";
import { lineEndMarks } from "@/coaching/marks";
import { TermLink } from "@/coaching/TermLink";
import { useShowMe } from "@/coaching/useShowMe";
import { namesOtherMove, reasonText } from "@/coaching/wording";
import { ExerciseBoard } from "@/exercise/ExerciseBoard";
import { missText, tryDrawing } from "@/exercise/feedback";
import { Answer, Bar, Panel } from "@/exercise/Panel";
import type { Attempts } from "@/exercise/useExercise";
import { t } from "@/i18n";
import { showCoordinates, showLegal } from "@/storage/preferences";
import { Button } from "@/ui";

interface SolvingProps {
  title: string;
  detail: ComponentChildren;
  /** The first position, in which the reasons' lines begin. */
  game: GameSpec;
  attempts: Attempts;
  /** Drawn while the first move is being looked for. */
  marks?: Mark[];
  task: ComponentChildren;
  /** Buttons for a player who is stuck. */
  help: ComponentChildren;
  result: ComponentChildren;
  onward: ComponentChildren;
}

/** The screen of a puzzle or a mistake: the task, the answer to each try, and at the end the idea. */
export function Solving(props: SolvingProps): JSX.Element {
  const { title, detail, game, attempts, task, help, result, onward } = props;
  const { view, phase, verdict, attempt, retry } = attempts;
  const showMe = useShowMe(phase);
  const frame = showMe.scene?.frame ?? attempts.frame;
  const isOpen = phase === "asking" || phase === "waiting";
  const { marks, arrows } = tryDrawing(attempts);
  const board = (
    <ExerciseBoard
      frame={frame}
      onSquare={phase === "wrong" ? retry : attempt}
      legal={phase === "asking" ? view.legal : []}
      showLegal={showLegal.value}
      coordinates={showCoordinates.value}
      marks={showMe.scene?.marks ?? [...((phase === "asking" && props.marks) || []), ...marks]}
      arrows={arrows}
    />
  );
  const bar = (
    <Bar back={href("puzzles")} backLabel={t("puzzles-all")} title={title} detail={detail}>
      <Tally discs={frame.discs} turn={frame.turn} />
    </Bar>
  );
  const actions =
    phase === "solved" ? (
      <>
        {showMe.scene ? (
          <Button onClick={showMe.stop}>{t("coach-stop-showing")}</Button>
        ) : (
          <Button icon="analysis" label={t("puzzles-analyse")} href={href("analysis") + gameQuery(game)} />
        )}
        {onward}
      </>
    ) : (
      <>
        {help}
        {phase === "wrong" && (
          <Button kind="primary" onClick={retry}>
            {t("exercise-retry")}
          </Button>
        )}
      </>
    );
  const show = (reason: Reason): void => {
    showMe.start({ game, line: reason.line, marks: lineEndMarks(reason) });
    scrollTo(0, 0);
  };
  const [first] = verdict?.reasons ?? [];
  return (
    <BoardLayout title={title} board={board} under={bar}>
      <Panel phase={phase} actions={actions}>
        {isOpen && task}
        {isOpen && verdict?.right && <Answer right>{t("exercise-go-on")}</Answer>}
        {verdict && !verdict.right && (
          <Answer right={false}>
            {missText(verdict, first && !namesOtherMove(first) ? first : undefined)}{" "}
            <TermLink reason={first} />
          </Answer>
        )}
        {phase === "solved" && result}
        {phase === "solved" &&
          verdict?.reasons.map((reason) => (
            <div key={reason.kind} class="puzzle-idea">
              <p>
                {reasonText(reason)} <TermLink reason={reason} />
              </p>
              <Button small icon="eye" label={t("coach-show-this")} onClick={() => show(reason)} />
            </div>
          ))}
      </Panel>
    </BoardLayout>
  );
}
