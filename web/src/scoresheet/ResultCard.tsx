import "./result.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Color, Outcome } from "@/api/types";
import { Lazy } from "@/app/Slot";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { playSound } from "@/board/sounds";
import { t } from "@/i18n";
import { number, playerName, sideName } from "@/i18n/format";
import type { GameResult, SavedGame } from "@/storage/games";
import { showNumbers } from "@/storage/preferences";
import { announce } from "@/ui";

/** A result that is this new has just happened, and is worth a sound and confetti. */
const FRESH_MS = 3000;
/** The first screen does without it. */
const confetti = { load: async () => ({ default: (await import("./Confetti")).Confetti }) };

interface ResultCardProps {
  game: SavedGame;
  result: GameResult;
  outcome: Outcome | null;
  actions: ComponentChildren;
  advice?: string | null;
  /** The opponent's portrait, and its word on the result. */
  face?: ComponentChildren;
  farewell?: ComponentChildren;
  prize?: ComponentChildren;
}

/** Who won and why the game ended. */
export function ResultCard({
  game,
  result,
  outcome,
  actions,
  advice,
  face,
  farewell,
  prize,
}: ResultCardProps): JSX.Element {
  const { winner, score } = result;
  const isMine = winner !== null && (game.source === "friend" || game.players[winner].me);
  const title = headline(game, winner);
  const reason = reasonText(game, result, outcome);
  const isFresh = useMemo(() => Date.now() - game.updatedAt < FRESH_MS, [game.id]);
  useEffect(() => {
    if (isFresh) playSound(isMine ? "win" : "end");
  }, [game.id]);
  useEffect(() => {
    if (reason) announce([title, reason, score && spoken(score)].filter(Boolean).join(" "));
  }, [game.id, reason]);
  return (
    <section class={isMine ? "result result-won" : "result"} aria-labelledby="result-title">
      <div class="result-head">
        {face}
        <h2 id="result-title">{title}</h2>
        {prize}
        {score && <Score score={score} />}
      </div>
      <p class="result-text">
        {reason} {outcome && scoringText(game, outcome)} {farewell} {advice && <b>{advice}</b>}
      </p>
      <div class="result-actions">{actions}</div>
      {isMine && isFresh && <Lazy part={confetti} props={{}} quiet />}
    </section>
  );
}

function Score({ score }: { score: Record<Color, number> }): JSX.Element {
  return (
    <p class="result-score" role="img" aria-label={spoken(score)}>
      <Disc color="black" /> <b>{number(score.black)}</b> <Disc color="white" /> <b>{number(score.white)}</b>
    </p>
  );
}

function spoken(score: Record<Color, number>): string {
  return t("play-score", { ...score, first: sideName("black"), second: sideName("white") });
}

function headline(game: SavedGame, winner: Color | null): string {
  if (!winner) return t("play-draw");
  return game.players[winner].me ? t("play-you-won") : t("play-won", { name: playerName(game, winner) });
}

function reasonText(game: SavedGame, { winner, reason }: GameResult, outcome: Outcome | null): string {
  const loser = opposite(winner ?? "black");
  const side = sideName(loser);
  if (reason === "resign")
    return game.players[loser].me ? t("play-end-you-resigned") : t("play-end-resigned", { side });
  if (reason === "time" || reason === "agreement") return t(`play-end-${reason}`, { side });
  if (reason === "abandoned") return t(winner ? "play-end-left" : "play-end-abandoned", { side });
  return outcome ? t(`play-end-${outcome.ending}`, { side, count: outcome.empties }) : "";
}

/** Says where a score that is not the count of discs comes from, and tells experts what a tournament would score. */
function scoringText({ scoring }: SavedGame, { scores, winner, empties }: Outcome): string {
  if (empties === 0) return "";
  const official = spoken(scores.official);
  const rule = t(winner ? "play-empties-to-winner" : "play-empties-shared", { count: empties });
  const isCounted =
    scores[scoring].black === scores.discs.black && scores[scoring].white === scores.discs.white;
  if (isCounted) return showNumbers.value ? t("play-tournament-score", { rule, score: official }) : "";
  return t("play-adjusted-score", { rule, score: spoken(scores.discs) });
}
