import type { Color, GameRecord, Position } from "@/api/types";
import { type GameClock, newId, type Player, type SavedGame } from "@/storage/games";

/** A saved game as files and links hold it, which is the same in every language. */
export function toRecord(saved: SavedGame): GameRecord {
  const { game, players, event = "", result } = saved;
  const name = ({ name, level, rating }: Player): string =>
    name ?? (level ? `Gusheh ${rating ?? level}` : "");
  return {
    game,
    players: { black: name(players.black), white: name(players.white) },
    event,
    date: saved.date ?? (saved.source === "import" ? "" : dayOf(saved.createdAt)),
    result,
    ...(saved.clock && { timeControl: controlOf(saved.clock) }),
    ...detailsOf(saved),
  };
}

function controlOf({ seconds, increment }: GameClock): string {
  return increment ? `${seconds}+${increment}` : String(seconds);
}

type Details = Pick<GameRecord, "round" | "timeControl" | "place" | "ratings">;

/** What a record and a saved game hold alike, as far as it is known. */
export function detailsOf({ round, timeControl, place, ratings }: Details): Details {
  return {
    ...(round && { round }),
    ...(timeControl && { timeControl }),
    ...(place && { place }),
    ...(ratings && { ratings }),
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
    ...detailsOf(record),
  };
}

/** `2024-03-20`, by this device's clock. */
export function dayOf(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 10);
}

/** A file's date as `2024-03-20`, or as much of that as it gives. Any other text stays as it is. */
export function plainDay(given: string): string {
  if (/^\d{9,10}$/.test(given)) return dayOf(Number(given) * 1000);
  const [, ...parts] = given.match(/^(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?(?!\d)/) ?? [];
  const known = parts.filter(Boolean).map((part) => part.padStart(2, "0"));
  return known.join("-") || given.replace(/^[?./-]+$/, "");
}
