import "./score.css";
import type { JSX } from "preact";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { number, sideName } from "@/i18n/format";
import type { SavedGame } from "@/storage/games";

export function Score({ game }: { game: Pick<SavedGame, "result"> }): JSX.Element | null {
  const score = game.result?.score;
  if (!score) return null;
  const label = t("play-score", { ...score, first: sideName("black"), second: sideName("white") });
  return (
    <span class="games-score" role="img" aria-label={label}>
      <Disc color="black" />
      <b>{number(score.black)}</b>
      <Disc color="white" />
      <b>{number(score.white)}</b>
    </span>
  );
}
