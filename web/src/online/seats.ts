import type { OnlineGame, OnlineResult } from "@/api/types";
import { documents } from "@/storage/documents";
import { type GameResult, games, newId, type Player, type SavedGame } from "@/storage/games";
import { setting } from "@/storage/settings";
import { ask, gamePath, hasCode } from "./requests";

/** This browser's place in a game, stored under the game's id. */
export interface Seat {
  token: string;
  /** The game is over and in My games, so the lobby need not ask after it. */
  closed?: boolean;
}

export const seats = documents<Seat>("online");
export const nickname = setting("online-name", "");

/** The token to join with. It is stored first, so that a lost reply cannot lose the seat. */
export async function reserveSeat(id: string): Promise<string> {
  let token = newId() + newId() + newId();
  await seats.update(id, (old) => {
    token = old?.token ?? token;
    return { token };
  });
  return token;
}

const REASONS: Record<OnlineResult["reason"], GameResult["reason"]> = {
  board: "board",
  time: "time",
  resignation: "resign",
  agreement: "agreement",
  abandonment: "abandoned",
};

export function asSaved(game: OnlineGame, updatedAt: number): SavedGame {
  const { id, size, start, moves, dealt, scoring, result, score, players, you } = game;
  const player = (color: "black" | "white"): Player => {
    const name = players[color]?.name;
    return { ...(name && { name }), ...(color === you && { me: true }) };
  };
  return {
    id: `online-${id}`,
    createdAt: game.created_ms,
    updatedAt,
    source: "online",
    game: { size, start, moves, ...(dealt > 0 && { dealt }) },
    scoring,
    players: { black: player("black"), white: player("white") },
    result: result && { winner: result.winner, reason: REASONS[result.reason], score },
    position: `${game.board} ${game.turn === "white" ? "O" : "X"}`,
  };
}

/** Puts the game into My games as it is played, and carries the seat over to its rematch. */
export async function keep(game: OnlineGame, token: string): Promise<void> {
  if (!game.you || game.status === "waiting") return;
  const saved = asSaved(game, Date.now());
  const isNews = (old?: SavedGame): boolean =>
    !old?.result && (game.result !== null || old?.game.moves !== game.moves);
  const [isSaved] = await Promise.all([
    !isNews(await games.get(saved.id)) || games.update(saved.id, (old) => (isNews(old) ? saved : old)),
    game.rematch && seats.update(game.rematch, (old) => old ?? { token }),
  ]);
  if (game.result) await seats.put(game.id, { token, closed: isSaved && !game.offer });
}

/** This browser's unfinished games, newest first. Those that ended meanwhile are kept on the way. */
export async function gamesInPlay(signal: AbortSignal): Promise<OnlineGame[]> {
  const look = async ([id, { token }]: [string, Seat]): Promise<OnlineGame[]> => {
    try {
      const game = await ask<OnlineGame>(gamePath(id), { token, signal });
      await keep(game, token);
      if (!game.you && game.status !== "waiting") await seats.remove(id);
      return game.you && !game.result ? [game] : [];
    } catch (error) {
      if (!hasCode(error, "no-game")) throw error;
      // The token stays, since this address may serve that game's data folder again.
      await seats.put(id, { token, closed: true });
      return [];
    }
  };
  const open = (await seats.entries()).filter(([, seat]) => !seat.closed);
  return (await Promise.all(open.map(look))).flat().sort((a, b) => b.created_ms - a.created_ms);
}
