import type { Color, OnlineTimeControl, Position, Scoring, Size, Start } from "@/api/types";
import { opposite } from "@/board/geometry";
import { newId, type Opponent, type Player, type SavedGame } from "@/storage/games";
import { setting } from "@/storage/settings";
import { newClock } from "./clock";
import { opponentOn } from "./opponents";

export interface GameOptions {
  size: Size;
  /** The player's side against the computer. */
  color: Color | "random";
  /** Null for two players on one device. */
  level: Opponent | null;
  start: Start;
  scoring: Scoring;
  clock?: OnlineTimeControl | null;
  /** A set-up first position. */
  setup?: Position;
  /** Moves that are already made. */
  moves?: string;
  /** How many of those were dealt. */
  dealt?: number;
  /** Deals the first moves. */
  evenStart?: boolean;
  coached?: boolean;
}

const DEFAULTS: GameOptions = { size: 8, color: "black", level: 1, start: "standard", scoring: "discs" };
const stored = setting<Partial<GameOptions> | null>("new-game", {});

/** What was last chosen in the new-game sheet. */
export function usualOptions(): GameOptions {
  return { ...DEFAULTS, ...stored.value };
}

export function rememberOptions({ size, color, level, start, scoring, clock, evenStart }: GameOptions): void {
  stored.value = { size, color, level, start, scoring, clock, evenStart };
}

export function newGame(options: GameOptions): SavedGame {
  const { size, start, scoring, setup, moves = "", coached, clock } = options;
  const dealt = Math.min(options.dealt ?? 0, moves.length / 2);
  const level = options.level && opponentOn(size, options.level);
  const color = options.color === "random" ? (Math.random() < 0.5 ? "black" : "white") : options.color;
  const player = (side: Color): Player => (level === null ? {} : side === color ? { me: true } : { level });
  const now = Date.now();
  return {
    id: newId(),
    createdAt: now,
    updatedAt: now,
    source: level === null ? "friend" : "computer",
    game: { size, start, ...(setup && { setup }), moves, ...(dealt > 0 && { dealt }) },
    scoring,
    players: { black: player("black"), white: player("white") },
    result: null,
    position: "",
    ...(moves && { handOver: moves.length / 2 }),
    ...(options.evenStart && !moves && !setup && { awaitsDeal: true }),
    ...(coached && { coached }),
    ...(clock && { clock: newClock(clock) }),
  };
}

/** The computer's side and level, if it plays in this game. */
export function computerOf({ players }: SavedGame): { color: Color; level: Opponent } | null {
  const color = players.black.level ? "black" : "white";
  const { level } = players[color];
  return level ? { color, level } : null;
}

/** The options that would start `game` again. */
export function optionsOf(game: SavedGame): GameOptions {
  const computer = computerOf(game);
  const { size, start, setup } = game.game;
  const color = computer ? opposite(computer.color) : "black";
  return {
    size,
    start,
    setup,
    color,
    level: computer?.level ?? null,
    scoring: game.scoring,
    evenStart: !!game.game.dealt,
    coached: game.coached,
    clock: game.clock && { seconds: game.clock.seconds, increment: game.clock.increment },
  };
}
