import { fetchJson } from "@/api/http";
import type { GameRecord, GameSpec, Square } from "@/api/types";
import { gameQuery } from "@/app/router";

export interface Tally {
  /** With those that have no result. */
  games: number;
  black: number;
  draws: number;
  white: number;
}

export interface Reached {
  id: number;
  /** How many of its moves lead to the position. */
  ply: number;
  record: GameRecord;
}

export interface Explored {
  /** The number of games in the whole archive. */
  archive: number;
  tally: Tally;
  moves: { square: Square; mirrors: Square[]; tally: Tally }[];
  games: Reached[];
}

export function explore(game: GameSpec, skip: number, count: number, signal: AbortSignal): Promise<Explored> {
  return fetchJson<Explored>(`api/explorer${gameQuery(game)}&skip=${skip}&games=${count}`, { signal });
}
