import type { Color, GameSpec, Scoring } from "@/api/types";
import type { Store } from "./store";
import { stores } from "./stores";

/** A level's number, a character above level 9, or "my match". */
export type Opponent = number | "bear" | "elephant" | "rakhsh" | "dragon" | "match";

export interface Player {
  name?: string;
  /** Set when the computer plays this side. */
  level?: Opponent;
  /** How strongly "my match" plays in this game. */
  rating?: number;
  /** The owner of this browser, when they play one side only. */
  me?: boolean;
}

export interface GameResult {
  /** Null in a draw. */
  winner: Color | null;
  reason: "board" | "resign" | "time" | "agreement" | "abandoned" | "unknown";
  /** Under the game's scoring; null when the board did not decide. */
  score: Record<Color, number> | null;
}

export interface GameClock {
  /** Each side's time at the start, and what a move adds, in seconds. */
  seconds: number;
  increment: number;
  /** Milliseconds, before the time that is running is taken off. */
  left: Record<Color, number>;
  /** A person's time runs by the device's clock, so that every tab agrees. The computer's is charged as it moves. */
  running?: { color: Color; since: number };
  paused?: boolean;
}

export interface SavedGame {
  id: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  updatedAt: number;
  source: "computer" | "friend" | "online" | "import";
  game: GameSpec;
  scoring: Scoring;
  players: Record<Color, Player>;
  /** Null until the game ends. */
  result: GameResult | null;
  /** The last board string, so that a list can draw the game without replaying it. */
  position: string;
  /** The moves that Redo would bring back, next first. */
  undone?: string;
  /** The coach speaks in this game, whatever the setting. */
  coached?: boolean;
  /** A hint or an undo was used. */
  helped?: boolean;
  /** How many of the moves were already made when these players took over. */
  handOver?: number;
  /** An even start was asked for, and its moves are yet to come. */
  awaitsDeal?: boolean;
  clock?: GameClock;
  /** An imported game's own date and event, as its file gave them. */
  date?: string;
  event?: string;
  round?: string;
  /** `600` or `300+5` in seconds, or else as its file had it. */
  timeControl?: string;
  place?: string;
  ratings?: Record<Color, string>;
  /** When its owner last changed the names, the occasion or the result. */
  editedAt?: number;
}

export const games = stores.games as Store<SavedGame>;

/** Whether two copies of one game have the same moves, and only one has the latest edit of its details. */
export function differByEdit(one: SavedGame, other: SavedGame): boolean {
  return one.editedAt !== other.editedAt && one.game.moves === other.game.moves;
}

/** Of two copies of one game, whether `one` is the one to keep: a finished game changes only by an edit, and else the later stays. */
export function supersedes(one: SavedGame, other: SavedGame): boolean {
  if (differByEdit(one, other)) return (one.editedAt ?? 0) > (other.editedAt ?? 0);
  if (one.result && other.result) return one.updatedAt < other.updatedAt;
  return one.result !== null || (!other.result && one.updatedAt > other.updatedAt);
}

/** `crypto.randomUUID` would need a secure context, which a club's network is not. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
