import type { JSX } from "preact";
import { Slot } from "@/app/Slot";
import { focusBoard } from "@/board/useGrid";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { ResultCard } from "@/scoresheet/ResultCard";
import { playing, startGame } from "@/session";
import { type GameOptions, optionsOf, rememberOptions, usualOptions } from "@/session/options";
import { isWholeGame, suggestLevel } from "@/session/suggestion";
import { type GameResult, games, type SavedGame } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Button } from "@/ui";

export function Result({ game, result }: { game: SavedGame; result: GameResult }): JSX.Element {
  const { value: found } = useStored(games, async () => suggestLevel(await games.all()), []);
  const suggestion = isWholeGame(game) ? found : null;
  // The button goes with the result, and the focus must not go with it.
  const playAgain = (changes: Partial<GameOptions> = {}): void => {
    startGame({ ...optionsOf(game), ...changes });
    focusBoard();
  };
  const stepTo = (level: number): void => {
    rememberOptions({ ...usualOptions(), level });
    playAgain({ level });
  };
  const actions = (
    <>
      {suggestion && (
        <Button kind="primary" small onClick={() => stepTo(suggestion.level)}>
          {t("play-suggest-accept", { level: suggestion.level })}
        </Button>
      )}
      <Button kind={suggestion ? undefined : "primary"} small onClick={() => playAgain()}>
        {t("play-rematch")}
      </Button>
      <Slot name="play-end" props={{ game }} />
    </>
  );
  const advice =
    suggestion &&
    t(`play-suggest-${suggestion.direction}`, { count: suggestion.count, name: levelName(suggestion.level) });
  const outcome = playing.view.value?.outcome ?? null;
  return <ResultCard game={game} result={result} outcome={outcome} actions={actions} advice={advice} />;
}
