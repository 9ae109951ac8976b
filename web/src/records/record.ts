import type { Color, GameRecord, Position } from "@/api/types";
import { newId, type Player, type SavedGame } from "@/storage/games";

/** A saved game as files and links hold it, which is the same in every language. */
export function toRecord(saved: SavedGame): GameRecord {
  const { game, players, event = "", result } = saved;
  const name = ({ name, level }: Player): string => name ?? (level ? `Gusheh ${level}` : "");
  return {
    game,
    players: { black: name(players.black), white: name(players.white) },
    event,
    date: saved.source === "import" ? (saved.date ?? "") : dayOf(saved.createdAt),
    result,
  };
}

export function fromRecord(record: GameRecord, position: Position, now = Date.now()): SavedGame {
  const { game, players, date, event, result } = record;
  const player = (color: Color): Player => (players[color] ? { name: players[color] } : {});
  return {
    id: newId(),
    createdAt: now,
    updatedAt: now,
    source: "import",
    game,
    scoring: "official",
    players: { black: player("black"), white: player("white") },
    result,
    position,
    ...(date && { date }),
    ...(event && { event }),
  };
}

/** The same for two copies of one game. */
export function identity(saved: SavedGame): string {
  const { game, players, date } = toRecord(saved);
  return JSON.stringify([
    game.setup ?? [game.size, game.start],
    game.moves,
    players.black,
    players.white,
    date,
  ]);
}

/** `2024-03-20`, by this device's clock. */
export function dayOf(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 10);
}
