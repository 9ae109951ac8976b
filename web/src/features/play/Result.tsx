import type { JSX } from "preact";
import { Slot } from "@/app/Slot";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { ResultCard } from "@/scoresheet/ResultCard";
import { optionsOf, rememberOptions, usualOptions } from "@/session/options";
import { startGame } from "@/session/session";
import { currentView } from "@/session/state";
import { suggestLevel } from "@/session/suggestion";
import { type GameResult, games, type SavedGame } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Button } from "@/ui";

export function Result({ game, result }: { game: SavedGame; result: GameResult }): JSX.Element {
  const { value: found } = useStored(games, async () => suggestLevel(await games.all()), []);
  const suggestion = game.source === "computer" ? found : null;
  const stepTo = (level: number): void => {
    rememberOptions({ ...usualOptions(), level });
    startGame({ ...optionsOf(game), level });
  };
  const actions = (
    <>
      {suggestion && (
        <Button kind="primary" small onClick={() => stepTo(suggestion.level)}>
          {t("play-suggest-accept", { level: suggestion.level })}
        </Button>
      )}
      <Button kind={suggestion ? undefined : "primary"} small onClick={() => startGame(optionsOf(game))}>
        {t("play-rematch")}
      </Button>
      <Slot name="play-end" props={{ game }} />
    </>
  );
  const advice =
    suggestion &&
    t(`play-suggest-${suggestion.direction}`, { count: suggestion.count, name: levelName(suggestion.level) });
  const outcome = currentView.value?.outcome ?? null;
  return <ResultCard game={game} result={result} outcome={outcome} actions={actions} advice={advice} />;
}
