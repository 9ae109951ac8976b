import type { JSX } from "preact";
import { Slot } from "@/app/Slot";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { type GameResult, games, type SavedGame } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Button, Note } from "@/ui";
import { optionsOf, rememberOptions, usualOptions } from "./options";
import { ResultCard } from "./ResultCard";
import { startGame } from "./session";
import { currentView } from "./state";
import { suggestLevel } from "./suggestion";

export function Result({ game, result }: { game: SavedGame; result: GameResult }): JSX.Element {
  const actions = (
    <>
      <Button kind="primary" small icon="refresh" onClick={() => startGame(optionsOf(game))}>
        {t("play-rematch")}
      </Button>
      <Slot name="play-end" props={{ game }} />
    </>
  );
  return (
    <ResultCard game={game} result={result} outcome={currentView.value?.outcome ?? null} actions={actions}>
      {game.source === "computer" && <LevelSuggestion game={game} />}
    </ResultCard>
  );
}

function LevelSuggestion({ game }: { game: SavedGame }): JSX.Element | null {
  const { value: suggestion } = useStored(games, async () => suggestLevel(await games.all()), []);
  if (!suggestion) return null;
  const { direction, level, count } = suggestion;
  const accept = (): void => {
    rememberOptions({ ...usualOptions(), level });
    startGame({ ...optionsOf(game), level });
  };
  const button = (
    <Button small onClick={accept}>
      {t("play-suggest-accept", { level })}
    </Button>
  );
  return (
    <Note icon={direction} actions={button}>
      {t(`play-suggest-${direction}`, { count, name: levelName(level) })}
    </Note>
  );
}
