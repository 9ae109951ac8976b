import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameSpec, GameView, Judgement, LegalMove } from "@/api/types";
import { useCall } from "@/api/useCall";
import type { Drawing } from "@/board/geometry";
import { reasonMarks } from "@/coaching/marks";
import { isFault, lossText, namesOtherMove, themeName, verdictText } from "@/coaching/wording";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Button, ErrorNote, Note } from "@/ui";

export interface Retry {
  /** The moves on offer, until one is tried. */
  view: GameView | null;
  tried: LegalMove | null;
  judgement?: Judgement;
  drawing?: Drawing;
  error?: unknown;
  play: (move: LegalMove) => void;
  reset: () => void;
}

/** Another try at the position after `game`; null when none is being made. */
export function useRetry(game: GameSpec | null): Retry {
  const [attempt, setAttempt] = useState<{ moves?: string; move: LegalMove } | null>(null);
  useEffect(() => setAttempt(null), [game?.moves]);
  const tried = attempt && attempt.moves === game?.moves ? attempt.move : null;
  const offered = useCall("play", game && { kind: "view", game });
  const judged = useCall(
    "coach",
    game && tried && { kind: "judge", game: { ...game, moves: game.moves + tried.square } },
  );
  const judgement = judged.reply?.judgement;
  const reason = judgement && !givesAnswerAway(judgement) ? judgement.reasons[0] : undefined;
  return {
    view: (!tried && offered.reply) || null,
    tried,
    judgement,
    drawing: reason && reasonMarks(reason),
    error: offered.error ?? judged.error,
    play: (move) => setAttempt({ moves: game?.moves, move }),
    reset: () => {
      setAttempt(null);
      if (offered.error) offered.retry();
    },
  };
}

function givesAnswerAway({ grade, reasons: [reason] }: Judgement): boolean {
  return isFault(grade) && (!reason || namesOtherMove(reason));
}

export function RetryNote(props: { retry: Retry; original: Judgement; onClose: () => void }): JSX.Element {
  const { retry, original, onClose } = props;
  const { tried, judgement, error, reset } = retry;
  if (error) return <ErrorNote error={error} retry={reset} />;
  const isSolved = judgement && !isFault(judgement.grade);
  const actions = (
    <>
      {judgement && !isSolved && (
        <Button kind="primary" small onClick={reset}>
          {t("review-try-again")}
        </Button>
      )}
      <Button kind={isSolved ? "primary" : "plain"} small onClick={onClose}>
        {t(isSolved ? "review-retry-done" : "review-retry-answer")}
      </Button>
    </>
  );
  const task = t("review-retry-task", { side: sideName(original.color), move: original.move });
  return (
    <div class="retry">
      <Note tone={judgement ? (isSolved ? "good" : "warn") : "info"} actions={actions}>
        <p role="status">{judgement ? answer(judgement) : tried ? t("coach-thinking") : task}</p>
      </Note>
    </div>
  );
}

function answer(judgement: Judgement): string {
  if (!isFault(judgement.grade)) return `${t("review-retry-right")} ${verdictText(judgement)}`;
  const wrong = t("review-retry-wrong", { move: judgement.move, loss: lossText(judgement) });
  if (!givesAnswerAway(judgement)) return `${wrong} ${verdictText(judgement)}`;
  const theme = judgement.reasons[0]?.theme ?? "general";
  return theme === "general" ? wrong : `${wrong} ${t("coach-clue", { theme: themeName(theme) })}`;
}
