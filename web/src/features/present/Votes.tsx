import type { JSX } from "preact";
import type { ClassShow, VoteCount } from "@/api/types";
import { isSquare, type Mark } from "@/board/geometry";
import { t } from "@/i18n";
import { number, sideName } from "@/i18n/format";
import { choiceText } from "@/slides/wording";
import { Button, ErrorNote, Icon, Note, Progress } from "@/ui";
import type { Showing } from "./showing";

/** The board has them all; the list is for comparing the leaders. */
const LISTED = 4;

export function voteMarks(tally: readonly VoteCount[]): Mark[] {
  return tally.flatMap(({ answer, votes }): Mark[] =>
    isSquare(answer) ? [{ square: answer, kind: "label", tone: "info", text: number(votes) }] : [],
  );
}

interface VotesProps extends Showing {
  question: ClassShow["question"];
  isMove: boolean;
  /** The right answers, once they are revealed. */
  answers: string[];
  onChange: (question: "open" | "closed") => void;
}

/** How many have voted, and for what once the teacher shows it; or why the phones do not follow. */
export function Votes({
  stage,
  isCutOff,
  hasEnded,
  error,
  sendAgain,
  question,
  isMove,
  answers,
  onChange,
}: VotesProps): JSX.Element | null {
  if (error !== undefined) return <ErrorNote error={error} retry={sendAgain} />;
  if (isCutOff)
    return (
      <Note tone="warn" icon="offline">
        {t("present-phones.cut-off")}
      </Note>
    );
  if (hasEnded) {
    const again = (
      <Button small onClick={sendAgain}>
        {t("present-phones.again")}
      </Button>
    );
    return (
      <Note icon="online" actions={again}>
        {t("present-phones.ended")}
      </Note>
    );
  }
  if (question === "none") return null;
  const { voted = 0, here = 0, tally = [] } = stage ?? {};
  const count = t("present-votes", { voted, total: Math.max(voted, here) });
  return (
    <div class="stage-votes" data-question={question}>
      {question === "open" && <b>{t(isMove ? "present-ask.move" : "present-ask.other")}</b>}
      <p>{count}</p>
      {question === "open" ? (
        <Progress value={voted} max={Math.max(1, voted, here)} label={count} />
      ) : (
        <ol>
          {tally.slice(0, LISTED).map(({ answer, votes }) => (
            <li key={answer} data-right={answers.includes(answer)}>
              <span>{choiceText(answer, sideName)}</span>
              <span class="stage-bar" style={{ "--share": votes / (tally[0]?.votes ?? 1) }} />
              <b>
                {t("present-votes.count", { count: votes })}
                {answers.includes(answer) && <Icon name="check" />}
              </b>
            </li>
          ))}
        </ol>
      )}
      {question === "open" ? (
        <Button kind="primary" onClick={() => onChange("closed")}>
          {t("present-votes.show")}
        </Button>
      ) : (
        answers.length === 0 && (
          <Button small onClick={() => onChange("open")}>
            {t("present-votes.reopen")}
          </Button>
        )
      )}
    </div>
  );
}
