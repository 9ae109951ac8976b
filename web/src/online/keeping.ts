import type { OnlineGame, OnlineResult } from "@/api/types";
import { type GameResult, games, type Player, type SavedGame } from "@/storage/games";
import { closeSeat, type Phase, type Seat, savedId, seats } from "./seats";

const REASONS: Record<OnlineResult["reason"], GameResult["reason"]> = {
  board: "board",
  time: "time",
  resignation: "resign",
  agreement: "agreement",
  abandonment: "abandoned",
};

export function asSaved(game: OnlineGame, updatedAt: number): SavedGame {
  const { id, size, start, setup, moves, dealt, scoring, result, score, players, you } = game;
  const player = (color: "black" | "white"): Player => {
    const { name, level } = players[color] ?? {};
    return { ...(name && { name }), ...(level && { level }), ...(color === you && { me: true }) };
  };
  return {
    id: savedId(id),
    createdAt: game.created_ms,
    updatedAt,
    source: "online",
    game: { size, start, ...(setup && { setup }), moves, ...(dealt > 0 && { dealt }) },
    scoring,
    players: { black: player("black"), white: player("white") },
    result: result && { winner: result.winner, reason: REASONS[result.reason], score },
    position: `${game.board} ${game.turn === "white" ? "O" : "X"}`,
  };
}

/**
 * Puts the game into My games as it is played, notes in its seat how it stands, and carries the seat over to
 * its rematch. Resolves to whether this is news that needs the player, which only one tab is told.
 */
export function keep(game: OnlineGame): Promise<boolean> {
  const kept = lastKept.then(() => (game.status === "withdrawn" ? forget(game.id) : record(game)));
  lastKept = kept.catch(console.error);
  return kept;
}

/** States are kept in the order in which they came. */
let lastKept: Promise<unknown> = Promise.resolve();

/** A game that was called off is no game. */
async function forget(id: string): Promise<false> {
  await games.update(savedId(id), (old) => (old?.result ? old : undefined));
  await closeSeat(id);
  return false;
}

async function record(game: OnlineGame): Promise<boolean> {
  if (!game.you) return false;
  const { id, moves, rematch, result, status } = game;
  const seat = await seats.get(id);
  // The seat says what was saved, and not My games, where its owner may have deleted it since.
  const isNews = result ? !(seat?.closed && seat.phase) : status === "playing" && seat?.moves !== moves;
  const saved = asSaved(game, Date.now());
  const isSaved = !isNews || (await games.update(saved.id, (old) => refreshed(old, saved, seat)));
  // The player holds a matched game's rematch anyway, so an old game that is looked at brings no chain of them.
  const isCarried = seat?.token !== undefined || seat?.phase === "asking";
  if (rematch && isCarried && !(await seats.get(rematch)))
    await seats.update(rematch, (old) => old ?? { token: seat?.token });

  const phase = phaseOf(game);
  if (!isNews && seat?.phase === phase) return false;
  let before: Phase | undefined;
  await seats.update(id, (old) => {
    before = old?.phase;
    const marks = isSaved && { closed: result !== null, ...(status !== "waiting" && { moves }) };
    return { ...old, ...marks, phase, updatedAt: saved.updatedAt };
  });
  const hasBegun = phase === "their-turn" && before !== "my-turn";
  return phase !== before && (hasBegun || phase === "my-turn" || phase === "asked");
}

/** A finished game never changes, and what its owner edited stays. */
function refreshed(old: SavedGame | undefined, saved: SavedGame, seat?: Seat): SavedGame {
  const { game, position, result, updatedAt } = saved;
  if (!old) return saved;
  if (old.result || (old.game.moves === game.moves && (!result || (old.editedAt && seat?.closed))))
    return old;
  return old.editedAt ? { ...old, game, position, result, updatedAt } : saved;
}

function phaseOf({ status, turn, you, offer }: OnlineGame): Phase {
  if (status === "waiting") return "waiting";
  if (status === "playing") return turn === you ? "my-turn" : "their-turn";
  if (!offer) return "over";
  return offer.by === you ? "asking" : "asked";
}
