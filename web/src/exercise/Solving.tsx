import { Slot } from "@/app/Slot";
import "./solving.css";
import type { ComponentChildren, JSX } from "preact";
import type { GameSpec, Reason, Square } from "@/api/types";
import { gameQuery, href } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import type { Mark } from "@/board/geometry";
import { Tally } from "@/board/Tally";
import { betterMark, lineEndMarks, overNumbers, reasonMarks, withBetter } from "@/coaching/marks";
import { TermLink } from "@/coaching/TermLink";
import { useShowMe } from "@/coaching/useShowMe";
import { isBeginner } from "@/coaching/voice";
import { reasonText } from "@/coaching/wording";
import { t } from "@/i18n";
import { showCoordinates, showLegal } from "@/storage/preferences";
import { Button } from "@/ui";
import { ExerciseBoard } from "./ExerciseBoard";
import { missText, tryDrawing } from "./feedback";
import { Answer, Bar, Panel } from "./Panel";
import type { Attempts } from "./useExercise";

interface SolvingProps {
  title: string;
  detail: ComponentChildren;
  /** The first position, in which the reasons' lines begin. */
  game: GameSpec;
  /** The wrong move that it is about. */
  wrong?: Square;
  attempts: Attempts;
  /** Drawn while the first move is being looked for. */
  marks?: Mark[];
  task: ComponentChildren;
  /** Buttons for a player who is stuck. */
  help: ComponentChildren;
  result: ComponentChildren;
  onward: ComponentChildren;
  /** Small buttons in the bar under the board. */
  tools?: ComponentChildren;
  /** The way out, if it is not to the puzzles. */
  exit?: { link: string; label: string };
}

/** The screen of a puzzle or a mistake: the task, the answer to each try, and at the end the idea. */
export function Solving(props: SolvingProps): JSX.Element {
  const { title, detail, game, attempts, task, help, result, onward, exit } = props;
  const { view, phase, verdict, attempt, retry } = attempts;
  const showMe = useShowMe(phase);
  const frame = showMe.scene?.frame ?? attempts.frame;
  const isOpen = phase === "asking" || phase === "waiting";
  const [first] = verdict?.reasons ?? [];
  const ideas = phase === "solved" ? (verdict?.reasons.slice(0, isBeginner() ? 1 : undefined) ?? []) : [];
  const isTrap = (reason: Reason): boolean =>
    reason.move !== (attempts.earlier[0] ?? attempts.played[0]?.last?.square);
  const tried = tryDrawing(attempts, first);
  const { arrows } = tried;
  const marks =
    ideas[0] && isBeginner() ? overNumbers(ideaMarks(ideas[0], isTrap(ideas[0])), tried.marks) : tried.marks;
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
    <Bar
      back={exit?.link ?? href("puzzles")}
      backLabel={exit?.label ?? t("puzzles-all")}
      title={title}
      detail={detail}
    >
      <Tally discs={frame.discs} turn={frame.turn} />
      {props.tools}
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
        <Slot name="position" props={{ game, wrong: props.wrong, look: "icon" }} />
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
  return (
    <BoardLayout title={title} board={board} under={bar}>
      <Panel phase={phase} actions={actions}>
        {isOpen && task}
        {isOpen && verdict?.right && <Answer right>{t("exercise-go-on")}</Answer>}
        {verdict && !verdict.right && (
          <Answer right={false}>
            {missText(verdict, first)} <TermLink reason={first} />
          </Answer>
        )}
        {phase === "solved" && result}
        {ideas.map((reason) => (
          <div key={reason.kind} class="puzzle-idea">
            <p>
              {isBeginner() && `${t(isTrap(reason) ? "plain-tempting" : "plain-solution")} `}
              {reasonText(reason)} <TermLink reason={reason} />
            </p>
            <Button small icon="eye" label={t("coach-show-this")} onClick={() => show(reason)} />
          </div>
        ))}
      </Panel>
    </BoardLayout>
  );
}

/** What a beginner's words point at: the first move, and the tempting one where the idea is about that. */
function ideaMarks(reason: Reason, isTrap: boolean): Mark[] {
  if (!isTrap) return [...reasonMarks(reason).marks, betterMark(reason.move)];
  const { marks } = withBetter(reasonMarks(reason), reason.other);
  return [...marks, { square: reason.move, kind: "cross", tone: "bad" }];
}
