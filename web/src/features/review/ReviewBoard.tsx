import "./review.css";
import "./phone.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame, GameSpec } from "@/api/types";
import { gameQuery, href, rewriteAddress } from "@/app/router";
import { Slot } from "@/app/Slot";
import { Board } from "@/board/Board";
import { BoardLayout } from "@/board/BoardLayout";
import { studyFacing } from "@/board/FacingButtons";
import { PlayBoard } from "@/board/PlayBoard";
import { judgementMarks } from "@/coaching/marks";
import { upTo, useReview } from "@/coaching/useReview";
import { useShowMe } from "@/coaching/useShowMe";
import { Verdict } from "@/coaching/Verdict";
import { VoiceChoice } from "@/coaching/VoiceChoice";
import { isFault } from "@/coaching/wording";
import { t } from "@/i18n";
import { StudyBar } from "@/openings/StudyBar";
import { presentLink } from "@/slides/link";
import type { GameResult, SavedGame } from "@/storage/games";
import { showCoordinates } from "@/storage/preferences";
import { Button, ErrorNote, Note, useShortcuts } from "@/ui";
import { Departures } from "./Departures";
import { GradedMoves } from "./GradedMoves";
import { keepMistakes } from "./mistakes";
import { Overview } from "./Overview";
import { RetryNote, useRetry } from "./Retry";
import { Steps } from "./Steps";
import { TakeawayCard } from "./Takeaway";

export interface Reviewed {
  game: GameSpec;
  frames: Frame[];
  saved?: SavedGame;
  result: GameResult | null;
}

export function ReviewBoard({
  game,
  frames,
  saved,
  result,
  first,
}: Reviewed & { first: number }): JSX.Element {
  const total = frames.length - 1;
  const within = (number: number): number => Math.max(0, Math.min(total, Math.trunc(number) || 0));
  const [{ at, isRetry }, setPlace] = useState({ at: within(first), isRetry: false });
  const goTo = (number: number, retry = false): void => setPlace({ at: within(number), isRetry: retry });
  const jumpTo = (number: number, retry = false): void => {
    goTo(number, retry);
    scrollTo(0, 0);
  };
  const review = useReview(game, at, saved?.handOver);
  const { judgements, summary } = review;
  const judgement = judgements[at - 1];
  const before = upTo(game, Math.max(0, at - 1));
  const showMe = useShowMe(`${at} ${isRetry}`);
  const retry = useRetry(isRetry ? before : null, judgement);

  useShortcuts({
    ArrowLeft: () => goTo(at - 1),
    ArrowRight: () => goTo(at + 1),
    Home: () => goTo(0),
    End: () => goTo(total),
  });
  useEffect(() => {
    if (summary && saved) void keepMistakes(saved, frames, judgements);
  }, [summary]);
  useEffect(() => rememberPlace(at), [at]);

  const players: SavedGame["players"] = saved?.players ?? { black: {}, white: {} };
  const frame = showMe.scene?.frame ?? retry.tried?.after ?? frames[isRetry ? at - 1 : at];
  const drawing = showMe.scene ?? (isRetry ? retry.drawing : judgement && judgementMarks(judgement));
  const board =
    frame &&
    (isRetry ? (
      <PlayBoard
        {...drawing}
        frame={frame}
        view={retry.view}
        facing={studyFacing.value}
        onMove={retry.play}
      />
    ) : (
      <Board
        {...drawing}
        position={frame.position}
        last={frame.last?.square}
        facing={studyFacing.value}
        coordinates={showCoordinates.value}
      />
    ));
  const mistake = judgement && isFault(judgement.grade) ? { game: before, wrong: judgement.move } : undefined;
  const steps = frame && <Steps judgements={judgements} at={at} frame={frame} onPick={goTo} />;
  return (
    <BoardLayout title={t("review-title")} board={board} under={steps}>
      {review.error !== undefined && <ErrorNote error={review.error} retry={review.retry} />}
      {judgement && isRetry && <RetryNote retry={retry} original={judgement} onClose={() => goTo(at)} />}
      {judgement && !isRetry && (
        <Verdict
          judgement={judgement}
          before={before}
          showMe={showMe}
          isMine={players[judgement.color].me === true}
        >
          {mistake && (
            <Button kind="primary" small onClick={() => jumpTo(at, true)}>
              {t("review-try-again")}
            </Button>
          )}
          {mistake && <Slot name="position" props={{ ...mistake, look: "small-icon" }} />}
        </Verdict>
      )}
      {!judgement && at > 0 && <Note>{t("coach-thinking")}</Note>}
      <StudyBar game={game} moves={at} />
      <Overview review={review} game={{ game, players, result }} onPick={jumpTo} />
      {summary && <TakeawayCard summary={summary} players={players} onPick={jumpTo} />}
      <Departures game={game} onPick={jumpTo} />
      <GradedMoves frames={frames} dealt={game.dealt ?? 0} judgements={judgements} at={at} onPick={jumpTo} />
      <VoiceChoice />
      <Slot name="position" props={{ ...(mistake ?? { game: upTo(game, at) }), look: "button" }} />
      <Button icon="analysis" href={`${href("analysis")}${gameQuery(game)}&move=${at}`}>
        {t("review-analyse")}
      </Button>
      <Button icon="present" href={presentLink(game, at)}>
        {t("teach-present")}
      </Button>
    </BoardLayout>
  );
}

/** Keeps the move in the address, so that Back from the glossary returns to it. */
function rememberPlace(move: number): void {
  const [path, search] = location.hash.split("?");
  if (!path?.startsWith(href("review"))) return;
  const query = new URLSearchParams(search);
  query.set("move", String(move));
  rewriteAddress(`${path}?${query}`);
}
