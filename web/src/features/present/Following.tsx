import "./follow.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import type { PupilShow, Square } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { isSquare, type Mark, sideToMove } from "@/board/geometry";
import { explainRefusal } from "@/board/refusal";
import { Tally } from "@/board/Tally";
import { askAsPupil } from "@/classes/pupil";
import { ExerciseBoard } from "@/exercise/ExerciseBoard";
import { Bar, Panel } from "@/exercise/Panel";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Sentence } from "@/slides/Sentence";
import { choiceText } from "@/slides/wording";
import { Button, ErrorNote, Note, Spinner } from "@/ui";
import { newestLast } from "./sending";
import { voteMarks } from "./Votes";

interface Vote {
  question: number;
  answer: string;
}

/** The teacher's board, and this child's vote on it. */
export function Following(props: PupilShow & { name: string; isCutOff?: boolean }): JSX.Element {
  const { show, question, vote, tally, name, isCutOff } = props;
  const { reply: view, latest, error, retry } = useCall("play", { kind: "view", game: show.game });
  const [tapped, cast] = useVote();
  const [slip, setSlip] = useState<{ question: number; square: Square }>();
  if (!latest) return error ? <ErrorNote error={error} retry={retry} /> : <Spinner />;

  const isOpen = show.question === "open";
  const isMove = show.options.length === 0;
  const buttons = show.options.filter((option) => !isSquare(option));
  const mine = isOpen && tapped?.question === question ? tapped.answer : vote;
  const side = sideToMove(latest.position);
  const onSquare = (square: Square): void => {
    if (!isOpen || !view || buttons.length > 0) return;
    const isIllegal = isMove && square in view.illegal;
    setSlip(isIllegal ? { question, square } : undefined);
    if (!isIllegal) cast({ question, answer: square });
  };
  const reason = slip && isOpen && slip.question === question && view?.illegal[slip.square];
  const refusal = slip && reason ? explainRefusal(slip.square, reason, side) : undefined;

  const marks: Mark[] = [
    ...show.rings.map((square): Mark => ({ square, kind: "ring" })),
    ...voteMarks(tally ?? []),
    ...(refusal?.marks ?? []),
  ];
  if (mine && isSquare(mine))
    marks.unshift({ square: mine, kind: "fill", tone: "info", text: t("follow-vote.mark") });
  const arrows = [...show.arrows.map(([from, to]) => ({ from, to })), ...(refusal?.arrows ?? [])];
  const board = (
    <ExerciseBoard
      frame={latest}
      onSquare={onSquare}
      legal={view?.legal.map(({ square }) => square)}
      showLegal={show.hints}
      {...(view && { marks, arrows })}
    />
  );
  const bar = (
    <Bar
      back={href("class")}
      backLabel={t("follow-leave")}
      title={t("follow-title")}
      detail={
        <span>
          <bdi>{name}</bdi>
        </span>
      }
    >
      <Tally discs={latest.discs} turn={isMove ? latest.turn : null} />
    </Bar>
  );
  const actions =
    isOpen &&
    buttons.map((answer) => (
      <Button key={answer} pressed={answer === mine} onClick={() => cast({ question, answer })}>
        {choiceText(answer, sideName)}
      </Button>
    ));
  const status = !isOpen ? "closed" : mine === vote ? "counted" : "sending";
  const prompt = isMove ? "follow-question" : `follow-question.${buttons.length > 0 ? "option" : "square"}`;
  return (
    <BoardLayout title={t("follow-title")} board={board} under={bar}>
      <Panel phase={show.question} actions={actions}>
        {isCutOff && (
          <Note tone="warn" icon="offline">
            {t("follow-cut-off")}
          </Note>
        )}
        {refusal && <Note tone="warn">{refusal.text}</Note>}
        {isOpen && !mine && <p class="follow-question">{t(prompt, { side: sideName(side) })}</p>}
        {mine && (
          <Note tone={status === "counted" ? "good" : "info"} icon={status === "sending" ? "clock" : "check"}>
            {t(`follow-vote.${status}`, { answer: choiceText(mine, sideName) })}
          </Note>
        )}
        {show.caption && <Sentence class="follow-caption" text={show.caption} />}
      </Panel>
    </BoardLayout>
  );
}

/** The vote that was last tapped, which is drawn before the server has it, and the way to cast one. */
function useVote(): [Vote | undefined, (vote: Vote) => void] {
  const [tapped, setTapped] = useState<Vote>();
  const cast = useMemo(() => {
    const send = newestLast<Vote>(
      (body) => askAsPupil("/vote", { body }),
      (error) => {
        setTapped(undefined);
        reportError(error);
      },
    );
    return (vote: Vote): void => {
      setTapped(vote);
      send(vote);
    };
  }, []);
  return [tapped, cast];
}
