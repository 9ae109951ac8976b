import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { call, isAbort } from "@/api/call";
import { pause } from "@/api/transport";
import type { Color, Frame, GameSpec, GameView, LegalMove, Size, Square } from "@/api/types";
import { type Drawing, opposite } from "@/board/geometry";
import { type GameClock, type GameResult, newId, type SavedGame } from "@/storage/games";
import { pressed, timeLeft } from "./clock";
import { isHuman, movesMade, redoTarget, undoTarget } from "./line";
import { MY_MATCH } from "./opponents";

export interface MyMove {
  before: GameSpec;
  square: Square;
  signal: AbortSignal;
}

export interface Overlay extends Partial<Drawing> {
  /** Shown in place of the game, which takes no move meanwhile. */
  frame?: Frame;
}

export interface SessionOptions {
  /** Gets the game after each change. It is played once a person has moved in it, or it has ended. */
  keep?: (game: SavedGame, isPlayed: boolean) => void;
  /** Scales the computer's pause before it answers. */
  pace?: () => number;
  /** The rating that "my match" takes for a game. */
  myMatch?: (size: Size, signal: AbortSignal) => Promise<number>;
}

/** Time to watch the discs turn, or to read of a pass, before the computer answers. */
const BREATH_MS = { move: 620, pass: 1700 };
/** No search takes this long, so a longer wait is for a download or a server, and not the computer's own time. */
const LONGEST_THOUGHT_MS = 3000;
/** The computer keeps this much of its time out of its searches, for the moves' way there and back. */
const RESERVE_MS = 3000;

/** A game on a board of this device: its moves, the computer's answers, Undo and Redo. Only it writes its signals. */
export class GameSession {
  readonly game = signal<SavedGame | null>(null);
  /** Null while it is being fetched. */
  readonly view = signal<GameView | null>(null);
  /** Each position of the game from the first, those that Redo would bring back included. */
  readonly frames = signal<readonly Frame[]>([]);
  /** The finished game that Undo went back from, until a move here makes this a game of its own. */
  readonly origin = signal<SavedGame | null>(null);
  readonly failure = signal<unknown>(null);
  readonly isThinking = signal(false);

  /** Anyone may set these two, and they last until the game changes. */
  readonly overlay = signal<Overlay | null>(null);
  readonly notice = signal<{ text: string; kind: "hint" | "refusal" } | null>(null);

  readonly movesMade = this.derived(movesMade, 0);
  readonly frame = computed(() => this.frames.value[this.movesMade.value] ?? null);
  readonly isPaused = this.derived((game) => !!game.clock?.paused, false);
  readonly isMyTurn = this.derived(
    (game) => !game.result && !game.clock?.paused && isHuman(game, this.frame.value?.turn ?? null),
    false,
  );
  readonly undoTarget = this.derived((game) => undoTarget(game, this.frames.value), null);
  readonly redoTarget = this.derived((game) => redoTarget(game, this.frames.value), null);

  isPlayed = false;

  private readonly options: SessionOptions;
  private readonly listeners = new Set<(move: MyMove) => Promise<void> | void>();
  /** All work on the present position. Every change aborts it, so no stale reply can land. */
  private work = new AbortController();
  private thinkingSince = 0;

  constructor(options: SessionOptions = {}) {
    this.options = options;
  }

  open(game: SavedGame, isPlayed: boolean): void {
    this.isPlayed = isPlayed;
    batch(() => {
      this.origin.value = null;
      this.load(game);
    });
  }

  /** Ends the computer's search, for a screen that is done with its session. */
  close(): void {
    this.work.abort();
  }

  retry(): void {
    const game = this.game.peek();
    if (game) this.load(game);
  }

  /** The computer waits for the listener's promise. Returns the function that ends the listening. */
  afterMyMove(listener: (move: MyMove) => Promise<void> | void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  play({ square, after }: LegalMove): void {
    const before = this.view.peek();
    // Two taps may come before one redraw, and the second then belongs to a position that is gone.
    if (!this.isMyTurn.peek() || !before?.legal.some((move) => move.after === after)) return;
    if (this.endOnTime()) return;
    const origin = this.origin.peek();
    // Ending it in the same way again is that game, not a second one.
    if (origin?.result?.reason === "board" && origin.game.moves === before.game.moves + square) {
      this.goTo(movesMade(origin));
      return;
    }
    this.isPlayed = true;
    this.append(after, null, { before: before.game, square });
  }

  /** These two give the position that they reach, if there is one. */
  undo(): Frame | undefined {
    return this.goTo(this.undoTarget.peek());
  }

  redo(): Frame | undefined {
    return this.goTo(this.redoTarget.peek());
  }

  resign(color: Color): void {
    if (this.game.peek()?.result) return;
    this.advance(() => this.finish({ winner: opposite(color), reason: "resign", score: null }));
  }

  /** In milliseconds; endless in a game with no clock. */
  timeLeft(color: Color): number {
    const game = this.game.peek();
    if (!game?.clock) return Number.POSITIVE_INFINITY;
    const thought = this.isThinking.peek() && game.players[color].level ? Date.now() - this.thinkingSince : 0;
    return Math.max(0, timeLeft(game.clock, color) - Math.min(thought, LONGEST_THOUGHT_MS));
  }

  /** These three tell whether they did anything. */
  pause(at = Date.now()): boolean {
    const { clock, result } = this.game.peek() ?? {};
    if (!clock || clock.paused || result || !this.isPlayed || this.endOnTime(at)) return false;
    this.amend(() => this.save({ clock: { ...pressed(clock, null, at), paused: true } }));
    return true;
  }

  resume(): boolean {
    const frame = this.frame.peek();
    if (!frame || !this.isPaused.peek()) return false;
    this.amend(() => this.save({ clock: this.clockAt(frame) }));
    return true;
  }

  endOnTime(at = Date.now()): boolean {
    const clock = this.game.peek()?.clock;
    const color = clock?.running?.color;
    if (!color || timeLeft(clock, color, at) > 0) return false;
    this.amend(() => this.loseOnTime(color));
    return true;
  }

  noteHelp(): void {
    if (this.isMyTurn.peek() && !this.game.peek()?.helped) this.save({ helped: true });
  }

  private derived<T>(read: (game: SavedGame) => T, otherwise: T): ReadonlySignal<T> {
    return computed(() => (this.game.value ? read(this.game.value) : otherwise));
  }

  private load(game: SavedGame): void {
    const change = (): void => {
      this.game.value = game;
      this.frames.value = [];
    };
    this.run(change, async (signal) => {
      const whole = { ...game.game, moves: game.game.moves + (game.undone ?? "") };
      const [{ frames }, view] = await Promise.all([
        call("play", { kind: "frames", game: whole }, signal),
        call("play", { kind: "view", game: game.game }, signal),
      ]);
      this.frames.value = frames;
      await this.settle(view, signal);
    });
  }

  private goTo(target: number | null): Frame | undefined {
    const [game, frames, origin] = [this.game.peek(), this.frames.peek(), this.origin.peek()];
    const frame = target === null ? undefined : frames[target];
    if (!game || target === null || !frame) return undefined;
    const moves = frames.map(({ last }) => last?.square ?? "").join("");
    this.advance(() => {
      if (origin && target === movesMade(origin)) {
        this.game.value = origin;
        this.origin.value = null;
        return;
      }
      // A finished game never changes, so going back in it begins another, which has no clock.
      if (game.result) this.origin.value = game;
      const branch = game.result && { id: newId(), createdAt: Date.now(), result: null, clock: undefined };
      this.save(
        { clock: this.clockAt(frame), ...branch, undone: moves.slice(2 * target), helped: true },
        moves.slice(0, 2 * target),
      );
    });
    return frame;
  }

  private append(frame: Frame, view: GameView | null, mine?: Omit<MyMove, "signal">): void {
    const game = this.game.peek();
    if (!game) return;
    const made = movesMade(game);
    const [clock, mover] = [this.clockAt(frame), frame.last?.color];
    if (clock && mover) clock.left[mover] = this.timeLeft(mover) + clock.increment * 1000;
    const change = (): void => {
      this.origin.value = null;
      this.frames.value = [...this.frames.peek().slice(0, made + 1), frame];
      const handOver = game.handOver !== undefined && { handOver: Math.min(game.handOver, made) };
      this.save({ undone: "", clock, ...handOver }, game.game.moves + frame.last?.square);
    };
    this.advance(change, view, mine);
  }

  /** The clock, handed to the person who is to move in `frame`. It waits for a person's first move. */
  private clockAt({ turn }: Frame): GameClock | undefined {
    const game = this.game.peek();
    return game?.clock && pressed(game.clock, this.isPlayed && isHuman(game, turn) ? turn : null);
  }

  /** A change that leaves the position as it is, and may come while that is still being fetched. */
  private amend(change: () => void): void {
    if (this.frame.peek()) {
      this.advance(change, this.view.peek());
    } else {
      change();
      this.retry();
    }
  }

  private advance(change: () => void, known: GameView | null = null, mine?: Omit<MyMove, "signal">): void {
    this.run(change, async (signal) => {
      const game = this.game.peek()?.game;
      if (!game) return;
      const watchers =
        mine && Promise.allSettled([...this.listeners].map(async (listen) => listen({ ...mine, signal })));
      await this.settle(known ?? (await call("play", { kind: "view", game }, signal)), signal, watchers);
    });
  }

  private run(change: () => void, task: (signal: AbortSignal) => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    batch(() => {
      for (const passing of [this.view, this.overlay, this.notice, this.failure]) passing.value = null;
      this.isThinking.value = false;
      change();
    });
    task(signal).catch((error: unknown) => {
      if (signal.aborted || isAbort(error)) return;
      this.isThinking.value = false;
      this.failure.value = error;
    });
  }

  /** Shows the view, then ends the game or lets the computer move, if either is due. */
  private async settle(view: GameView, signal: AbortSignal, watchers?: Promise<unknown>): Promise<void> {
    const game = this.game.peek();
    if (!game || signal.aborted) return;
    this.view.value = view;
    if (game.result) return;
    if (view.outcome) {
      const { winner, scores } = view.outcome;
      return this.finish({ winner, reason: "board", score: scores[game.scoring] });
    }
    if (view.turn && !isHuman(game, view.turn) && !game.clock?.paused)
      await this.answer(game, view, view.turn, signal, watchers);
  }

  private async answer(
    game: SavedGame,
    view: GameView,
    color: Color,
    signal: AbortSignal,
    watchers?: Promise<unknown>,
  ): Promise<void> {
    const left = this.timeLeft(color);
    const breath = Math.min(view.last?.passed ? BREATH_MS.pass : BREATH_MS.move, left / 60);
    const readyAt = Date.now() + breath * (this.options.pace?.() ?? 1);
    let { level, rating } = game.players[color];
    if (level === MY_MATCH && !rating) {
      rating = await this.options.myMatch?.(game.game.size, signal);
      signal.throwIfAborted();
      this.save({ players: { ...game.players, [color]: { level, rating } } });
    }
    await watchers;
    signal.throwIfAborted();
    this.thinkingSince = Date.now();
    this.isThinking.value = true;
    // The seed is the game's own, so two tabs on one game get the same move.
    const seed = (Number.parseInt(game.id.slice(0, 8), 16) + view.movers.length) >>> 0;
    const clock = game.clock && {
      left: Math.max(0, left - RESERVE_MS),
      increment: game.clock.increment * 1000,
    };
    const next = await call("play", { kind: "choose", game: view.game, level, rating, seed, clock }, signal);
    await pause(readyAt - Date.now(), signal);
    if (this.timeLeft(color) > 0) this.append(next, next);
    else this.amend(() => this.loseOnTime(color));
  }

  private loseOnTime(color: Color): void {
    this.finish({ winner: opposite(color), reason: "time", score: null });
  }

  private finish(result: GameResult): void {
    this.isPlayed = true;
    const old = this.game.peek()?.clock;
    const clock = old && pressed(old, null);
    if (clock && result.reason === "time" && result.winner) clock.left[opposite(result.winner)] = 0;
    batch(() => {
      this.origin.value = null;
      this.frames.value = this.frames.peek().slice(0, this.movesMade.peek() + 1);
      this.save({ result, undone: "", clock });
    });
  }

  private save(changes: Partial<SavedGame>, moves?: string): void {
    const old = this.game.peek();
    if (!old) return;
    const spec = { ...old.game, moves: moves ?? old.game.moves };
    const game: SavedGame = {
      ...old,
      ...changes,
      game: spec,
      position: this.frames.peek()[spec.moves.length / 2]?.position ?? old.position,
      updatedAt: Math.max(Date.now(), old.updatedAt + 1),
    };
    this.game.value = game;
    if (!this.origin.peek()) this.options.keep?.(game, this.isPlayed);
  }
}
