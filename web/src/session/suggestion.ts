import type { SavedGame } from "@/storage/games";
import { computerOf, TOP_LEVEL } from "./options";

const WINS_TO_STEP_UP = 2;
const LOSSES_TO_STEP_DOWN = 3;

export interface Suggestion {
  direction: "up" | "down";
  level: number;
  /** How many games in a row it rests on. */
  count: number;
}

/** A step from the level of the latest game, after wins in a row with no help, or losses in a row. */
export function suggestLevel(all: readonly SavedGame[]): Suggestion | null {
  const recent = all
    .filter((game) => isWholeGame(game) && game.result)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  const level = recent[0] && computerOf(recent[0])?.level;
  if (!level) return null;
  const streak = (holds: (game: SavedGame, computerWon: boolean) => boolean): number => {
    const broken = recent.findIndex((game) => {
      const [computer, winner] = [computerOf(game), game.result?.winner];
      return computer?.level !== level || !winner || !holds(game, winner === computer.color);
    });
    return broken < 0 ? recent.length : broken;
  };
  const wins = streak((game, computerWon) => !computerWon && !game.helped);
  const losses = streak((_, computerWon) => computerWon);
  if (wins >= WINS_TO_STEP_UP && level < TOP_LEVEL) return { direction: "up", level: level + 1, count: wins };
  if (losses >= LOSSES_TO_STEP_DOWN && level > 1)
    return { direction: "down", level: level - 1, count: losses };
  return null;
}

/** The levels that have lost a game from the usual start, with no hint or undo. */
export function beatenLevels(all: readonly SavedGame[]): Set<number> {
  const levels = all.flatMap((game) => {
    const [computer, winner] = [computerOf(game), game.result?.winner];
    const isFair = isWholeGame(game) && !game.helped;
    return isFair && computer && winner && winner !== computer.color ? [computer.level] : [];
  });
  return new Set(levels);
}

/** Only a game that was played from the first move tells how the player does against a level. */
export function isWholeGame({ source, game, handOver }: SavedGame): boolean {
  return source === "computer" && !game.setup && handOver === undefined;
}
