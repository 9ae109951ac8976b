import "./coaching.css";
import type { ComponentChildren, JSX } from "preact";
import type { GameSpec, Judgement, Reason } from "@/api/types";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { showNumbers } from "@/storage/preferences";
import { Button, Ltr } from "@/ui";
import { GradeChip } from "./GradeChip";
import { lineEndMarks, signOfBest } from "./marks";
import { TermLink } from "./TermLink";
import type { Demonstration, ShowMe } from "./useShowMe";
import { isBeginner } from "./voice";
import { isFault, isResult, lossText, reasonText, verdictText } from "./wording";

/** Enough of the engine's line to see where a move leads. */
const GLIMPSE_PLIES = 6;

/** The line that shows a reason. One that is only the move itself goes on as the engine expects. */
export function demonstration(before: GameSpec, judgement: Judgement, reason?: Reason): Demonstration {
  const showsNothing =
    !reason || (reason.line.length === 1 && reason.line[0] === judgement.move && reason.squares.length === 0);
  if (showsNothing) return { game: before, line: judgement.line.slice(0, GLIMPSE_PLIES) };
  return { game: before, line: reason.line, marks: lineEndMarks(reason) };
}

interface VerdictProps {
  judgement: Judgement;
  /** The game up to the judged move. */
  before: GameSpec;
  showMe: ShowMe;
  /** Whether the move is the reader's own, so that a beginner's “you” needs no word of whose it is. */
  isMine: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A move's grade and its first reason; for a club player also its loss and its further reasons. */
export function Verdict({ judgement, before, showMe, isMine, children }: VerdictProps): JSX.Element {
  const { color, move, best, grade, reasons, bestLine, exact } = judgement;
  const [first, ...others] = reasons;
  const isClub = !isBeginner();
  const further = isClub ? others : [];
  const needsSide = !isClub && !isMine && first !== undefined && grade !== "forced";
  const show = (reason?: Reason): void => showMe.start(demonstration(before, judgement, reason));
  const showBest = (): void =>
    showMe.start({ game: before, line: exact ? bestLine : bestLine.slice(0, GLIMPSE_PLIES) });
  return (
    <section class="verdict card" aria-label={t("coach-name")}>
      <div aria-live="polite">
        <p class="verdict-head">
          <Disc color={color} />
          <span class="visually-hidden">{sideName(color)}</span>
          {isClub && (
            <b>
              <Ltr>{move}</Ltr>
            </b>
          )}
          <GradeChip judgement={judgement} />
          {isFault(grade) && (isClub || showNumbers.value) && (
            <span class="muted">{lossText(judgement)}</span>
          )}
        </p>
        <p class="verdict-text">
          {needsSide && `${t("plain-as", { side: sideName(color) })} `}
          {verdictText(judgement)} {further.filter(isResult).map(reasonText)} <TermLink reason={first} />
        </p>
      </div>
      <div class="cluster">
        {children}
        <ShowMeButton showMe={showMe} onShow={() => show(first)} />
        {isFault(grade) && (
          <Button small onClick={showBest}>
            {t("coach-show-best", { best: isClub ? best : signOfBest(judgement) })}
          </Button>
        )}
      </div>
      {further
        .filter((reason) => !isResult(reason))
        .map((reason) => (
          <div key={reason.kind} class="verdict-further">
            <p>
              {reasonText(reason)} <TermLink reason={reason} />
            </p>
            <Button kind="quiet" icon="eye" label={t("coach-show-this")} onClick={() => show(reason)} />
          </div>
        ))}
    </section>
  );
}

/** A `compact` one is an icon, which leaves a phone's width to the words. The way back is always worded. */
export function ShowMeButton(props: { showMe: ShowMe; onShow: () => void; compact?: boolean }): JSX.Element {
  const { showMe, onShow, compact } = props;
  const words = t(showMe.scene ? "coach-stop-showing" : "coach-show");
  const face = compact && !showMe.scene ? ({ icon: "eye", label: words } as const) : { children: words };
  return (
    <Button small pressed={showMe.scene !== null} onClick={showMe.scene ? showMe.stop : onShow} {...face} />
  );
}
