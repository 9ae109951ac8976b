import type { JSX } from "preact";
import { Lazy, Slot } from "@/app/Slot";
import { focusBoard } from "@/board/useGrid";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { isPathGame } from "@/progress/pathGame";
import { ResultCard } from "@/scoresheet/ResultCard";
import { playing, startGame } from "@/session";
import { computerOf, type GameOptions, optionsOf, rememberOptions, usualOptions } from "@/session/options";
import { isWholeGame, suggestOpponent } from "@/session/results";
import { Portrait } from "@/setup/Portrait";
import { type GameResult, games, type Opponent, type SavedGame } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Button } from "@/ui";
import { parts } from "./parts";
import { remarksOn } from "./remarks/setting";

export function Result({ game, result }: { game: SavedGame; result: GameResult }): JSX.Element {
  const { value: all } = useStored(games, () => games.all(), []);
  const earlier = all?.filter(({ id, updatedAt }) => id !== game.id && updatedAt < game.updatedAt) ?? [];
  const suggestion = isWholeGame(game) ? suggestOpponent([...earlier, game]) : null;
  // The button goes with the result, and the focus must not go with it.
  const playAgain = (changes: Partial<GameOptions> = {}): void => {
    startGame({ ...optionsOf(game), ...changes });
    focusBoard();
  };
  const stepTo = (level: Opponent): void => {
    rememberOptions({ ...usualOptions(), level });
    playAgain({ level });
  };
  // In a game of the path its own button leads on, and a phone has room for only three.
  const isOnPath = isPathGame(game);
  const main = isOnPath ? undefined : "primary";
  const actions = (
    <>
      {suggestion && (
        <Button
          kind={main}
          small
          label={t("play-suggest-accept", { name: levelName(suggestion.level) })}
          onClick={() => stepTo(suggestion.level)}
        >
          <Portrait level={suggestion.level} />
          {levelName(suggestion.level)}
        </Button>
      )}
      {!(isOnPath && suggestion) && (
        <Button kind={suggestion ? undefined : main} small onClick={() => playAgain()}>
          {t("play-rematch")}
        </Button>
      )}
      <Slot name="play-end" props={{ game }} />
    </>
  );
  const advice =
    suggestion &&
    t(`play-suggest-${suggestion.direction}`, { count: suggestion.count, name: levelName(suggestion.level) });
  const outcome = playing.view.value?.outcome ?? null;
  const computer = computerOf(game);
  return (
    <ResultCard
      game={game}
      result={result}
      outcome={outcome}
      actions={actions}
      advice={advice}
      face={computer && <Portrait level={computer.level} />}
      prize={computer && <Lazy part={parts.stars} props={{ game }} quiet />}
      farewell={computer && remarksOn.value && <Lazy part={parts.farewell} props={{ game }} quiet />}
    />
  );
}
