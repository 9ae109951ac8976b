import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Exercise, GameSpec, GameView, Judgement, LegalMove } from "@/api/types";
import { useCall } from "@/api/useCall";
import type { Drawing } from "@/board/geometry";
import { reasonMarks } from "@/coaching/marks";
import { isBeginner } from "@/coaching/voice";
import { isFault, lossText, namesOtherMove, themeName, tryText, verdictText } from "@/coaching/wording";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Button, ErrorNote, Note } from "@/ui";

export interface Retry {
  /** The moves on offer, until one is tried. */
  view: GameView | null;
  tried: LegalMove | null;
  judgement?: Judgement;
  /** Whether the move puts the mistake right, as My mistakes would have it. */
  isSolved?: boolean;
  drawing?: Drawing;
  error?: unknown;
  play: (move: LegalMove) => void;
  reset: () => void;
}

/** Another try at the position after `game`; null when none is being made. */
export function useRetry(game: GameSpec | null, original?: Judgement): Retry {
  const [attempt, setAttempt] = useState<{ moves?: string; move: LegalMove } | null>(null);
  useEffect(() => setAttempt(null), [game?.moves]);
  const tried = attempt && attempt.moves === game?.moves ? attempt.move : null;
  const offered = useCall("play", game && { kind: "view", game });
  const judged = useCall(
    "coach",
    game && tried && { kind: "judge", game: { ...game, moves: game.moves + tried.square } },
  );
  const position = offered.reply?.position;
  const exercise: Exercise | undefined =
    original && position
      ? { kind: "mistake", position, played: original.move, advised: original.best }
      : undefined;
  const verdict = useCall(
    "learn",
    exercise && tried ? { kind: "attempt", exercise, earlier: [], attempt: tried.square } : null,
  );
  const judgement = verdict.reply && judged.reply?.judgement;
  const isSolved =
    judgement && (!isFault(judgement.grade) || (verdict.reply?.right && judgement.move !== original?.move));
  const reason =
    judgement && !(isSolved && isFault(judgement.grade)) && !givesAnswerAway(judgement)
      ? judgement.reasons[0]
      : undefined;
  return {
    view: (!tried && offered.reply) || null,
    tried,
    judgement,
    isSolved,
    drawing: reason && reasonMarks(reason, isSolved ? undefined : tryText(reason)),
    error: offered.error ?? judged.error ?? verdict.error,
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
  const { tried, judgement, isSolved, error, reset } = retry;
  if (error) return <ErrorNote error={error} retry={reset} />;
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
        <p role="status">{judgement ? answer(judgement, isSolved) : tried ? t("coach-thinking") : task}</p>
      </Note>
    </div>
  );
}

function answer(judgement: Judgement, isSolved?: boolean): string {
  if (!isFault(judgement.grade)) return `${t("review-retry-right")} ${verdictText(judgement)}`;
  const { move, best, reasons } = judgement;
  if (isSolved) return isBeginner() ? t("plain-retry-better") : t("review-retry-better", { move, best });
  const wrong = isBeginner()
    ? t("plain-retry-wrong")
    : t("review-retry-wrong", { move, loss: lossText(judgement) });
  const fault = reasons[0] && tryText(reasons[0]);
  if (fault) return `${wrong} ${fault}`;
  const theme = judgement.reasons[0]?.theme ?? "general";
  return theme === "general" ? wrong : `${wrong} ${t("coach-clue", { theme: themeName(theme) })}`;
}
