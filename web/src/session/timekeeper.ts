import type { Color, Frame } from "@/api/types";
import { opposite } from "@/board/geometry";
import type { GameClock, GameResult, SavedGame } from "@/storage/games";
import { pressed, timeLeft } from "./clock";
import { isHuman } from "./line";
import type { GameSession } from "./session";

/** No search takes this long, so a longer wait is for a download or a server, and not the computer's own time. */
const LONGEST_THOUGHT_MS = 3000;

/** The two changes that a clock can make to its game. */
interface Changes {
  setClock: (clock: SavedGame["clock"]) => void;
  finish: (result: GameResult) => void;
}

/** The clock of a session's game. In a game that has none, time is endless and nothing happens. */
export class Timekeeper {
  private readonly session: GameSession;
  private readonly changes: Changes;
  private thinkingSince = 0;

  constructor(session: GameSession, changes: Changes) {
    this.session = session;
    this.changes = changes;
  }

  /** In milliseconds. */
  left(color: Color): number {
    const game = this.session.game.peek();
    if (!game?.clock) return Number.POSITIVE_INFINITY;
    const isThinking = this.session.isThinking.peek() && !isHuman(game, color);
    const thought = isThinking ? Math.min(Date.now() - this.thinkingSince, LONGEST_THOUGHT_MS) : 0;
    return Math.max(0, timeLeft(game.clock, color) - thought);
  }

  /** These three tell whether they did anything. */
  pause(at = Date.now()): boolean {
    const { clock, result } = this.session.game.peek() ?? {};
    if (!clock || clock.paused || result || !this.session.isPlayed || this.endIfOut(at)) return false;
    this.changes.setClock({ ...pressed(clock, null, at), paused: true });
    return true;
  }

  resume(): boolean {
    const frame = this.session.frame.peek();
    if (!frame || !this.session.isPaused.peek()) return false;
    this.changes.setClock(this.at(frame));
    return true;
  }

  endIfOut(at = Date.now()): boolean {
    const clock = this.session.game.peek()?.clock;
    const color = clock?.running?.color;
    if (!color || timeLeft(clock, color, at) > 0) return false;
    this.flag(color);
    return true;
  }

  /** Ends the game as a loss on time. */
  flag(color: Color): void {
    this.changes.finish({ winner: opposite(color), reason: "time", score: null });
  }

  startThinking(): void {
    this.thinkingSince = Date.now();
  }

  /** The clock, handed to the person who is to move in `frame`. It waits for a person's first move. */
  at({ turn }: Frame): GameClock | undefined {
    const game = this.session.game.peek();
    return game?.clock && pressed(game.clock, this.session.isPlayed && isHuman(game, turn) ? turn : null);
  }

  /** The same when `frame` has just been played: its mover is charged, and gets the increment. */
  afterMove(frame: Frame): GameClock | undefined {
    const [clock, mover] = [this.at(frame), frame.last?.color];
    if (clock && mover) clock.left[mover] = this.left(mover) + clock.increment * 1000;
    return clock;
  }

  atEnd({ reason, winner }: GameResult): GameClock | undefined {
    const running = this.session.game.peek()?.clock;
    const clock = running && pressed(running, null);
    if (clock && reason === "time" && winner) clock.left[opposite(winner)] = 0;
    return clock;
  }
}
