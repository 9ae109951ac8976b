import { call } from "@/api/call";
import type { Color, GameRecord, Size } from "@/api/types";
import { number } from "@/i18n/format";
import { typedScore } from "@/paper/draft";
import { typedDay } from "@/records/describe";
import { plainDay, toRecord } from "@/records/record";
import type { GameResult, Player, SavedGame } from "@/storage/games";

export const REASONS = ["unknown", "resign", "time", "agreement", "abandoned"] as const;

/** With `board`, the moves alone say how the game stands. */
type Outcome = "board" | Color | "draw";

/** What can be edited of a game, as it is typed. */
export interface Details extends Record<Color | "event" | "round" | "date", string> {
  outcome: Outcome;
  reason: (typeof REASONS)[number];
  score: Record<Color, string>;
}

export function typedDetails(game: SavedGame): Details {
  const { event, round = "", date } = toRecord(game);
  const { players, result } = game;
  const stated = result?.reason === "board" ? null : result;
  const count = (color: Color): string => (stated?.score ? number(stated.score[color]) : "");
  return {
    black: players.black.name ?? "",
    white: players.white.name ?? "",
    event,
    round,
    date: typedDay(plainDay(date)),
    outcome: stated ? (stated.winner ?? "draw") : "board",
    reason: REASONS.find((reason) => reason === stated?.reason) ?? "unknown",
    score: { black: count("black"), white: count("white") },
  };
}

/** A game that was played here stays finished, and one that is going on online is the server's to end. */
export function outcomesOf({ source, result }: SavedGame): Outcome[] {
  if (source === "online" && !result) return [];
  const staysStated = source !== "import" && result !== null && result.reason !== "board";
  return staysStated ? ["black", "white", "draw"] : ["board", "black", "white", "draw"];
}

/** The game with these details, once the core has checked them. What was left alone stays exactly as it was. */
export async function withDetails(game: SavedGame, typed: Details): Promise<SavedGame> {
  const { size } = game.game;
  const before = typedDetails(game);
  const { black, white, event, round, date } = typed;
  const isSameResult = JSON.stringify(resultOf(typed, size)) === JSON.stringify(resultOf(before, size));
  const given: GameRecord = {
    ...toRecord(game),
    players: { black, white },
    event,
    round,
    date: date === before.date ? "" : date,
    result: isSameResult ? null : resultOf(typed, size),
  };
  const { record } = await call("records", { kind: "details", record: given });
  const player = (color: Color): Player => ({
    ...game.players[color],
    name: record.players[color] || undefined,
  });
  return {
    ...game,
    editedAt: Math.max(Date.now(), (game.editedAt ?? 0) + 1),
    players: { black: player("black"), white: player("white") },
    event: record.event || undefined,
    round: record.round || undefined,
    date: date === before.date ? game.date : record.date || undefined,
    ...(!isSameResult && { result: record.result, scoring: "official", clock: undefined }),
  };
}

function resultOf({ outcome, reason, score }: Details, size: Size): GameResult | null {
  return outcome === "board"
    ? null
    : { winner: outcome === "draw" ? null : outcome, reason, score: typedScore(score, size) };
}
