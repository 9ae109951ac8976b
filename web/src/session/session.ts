import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { call, isAbort } from "@/api/call";
import { pause } from "@/api/transport";
import type { Color, Frame, GameSpec, GameView, LegalMove, Size, Square } from "@/api/types";
import { type Drawing, opposite } from "@/board/geometry";
import { type GameResult, newId, type SavedGame } from "@/storage/games";
import { search, seedOf } from "./computer";
import { isHuman, movesMade, redoTarget, undoTarget } from "./line";
import { MY_MATCH } from "./opponents";
import { Timekeeper } from "./timekeeper";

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
  /** The move that the computer makes without a search, if it has one. */
  knownMove?: (game: SavedGame, signal: AbortSignal) => Promise<Square | null>;
}

/** Time to watch the discs turn, or to read of a pass, before the computer answers. */
const BREATH_MS = { move: 620, pass: 1700 };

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

  readonly clock: Timekeeper = new Timekeeper(this, {
    setClock: (clock) => this.amend(() => this.save({ clock })),
    finish: (result) => this.amend(() => this.finish(result)),
  });

  isPlayed = false;

  private readonly options: SessionOptions;
  private readonly listeners = new Set<(move: MyMove) => Promise<void> | void>();
  /** All work on the present position. Every change aborts it, so no stale reply can land. */
  private work = new AbortController();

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
    if (this.clock.endIfOut()) return;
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
      if (game.awaitsDeal) return this.deal(game, signal);
      const whole = { ...game.game, moves: game.game.moves + (game.undone ?? "") };
      const [{ frames }, view] = await Promise.all([
        call("play", { kind: "frames", game: whole }, signal),
        call("play", { kind: "view", game: game.game }, signal),
      ]);
      this.frames.value = frames;
      await this.settle(view, signal);
    });
  }

  private async deal({ awaitsDeal: _, ...game }: SavedGame, signal: AbortSignal): Promise<void> {
    const { size, start } = game.game;
    const dealt = await call("openings", { kind: "deal", size, start, seed: seedOf(game) }, signal);
    this.load({ ...game, game: dealt.game });
    this.save({});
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
        { clock: this.clock.at(frame), ...branch, undone: moves.slice(2 * target), helped: true },
        moves.slice(0, 2 * target),
      );
    });
    return frame;
  }

  private append(frame: Frame, view: GameView | null, mine?: Omit<MyMove, "signal">): void {
    const game = this.game.peek();
    if (!game) return;
    const made = movesMade(game);
    const clock = this.clock.afterMove(frame);
    const change = (): void => {
      this.origin.value = null;
      this.frames.value = [...this.frames.peek().slice(0, made + 1), frame];
      const handOver = game.handOver !== undefined && { handOver: Math.min(game.handOver, made) };
      this.save({ undone: "", clock, ...handOver }, game.game.moves + frame.last?.square);
    };
    this.advance(change, view, mine);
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
    const breath = Math.min(view.last?.passed ? BREATH_MS.pass : BREATH_MS.move, this.clock.left(color) / 60);
    const readyAt = Date.now() + breath * (this.options.pace?.() ?? 1);
    let { level, rating } = game.players[color];
    if (level === MY_MATCH && !rating) {
      rating = await this.options.myMatch?.(game.game.size, signal);
      signal.throwIfAborted();
      this.save({ players: { ...game.players, [color]: { level, rating } } });
    }
    await watchers;
    signal.throwIfAborted();
    this.clock.startThinking();
    this.isThinking.value = true;
    const square = await this.options.knownMove?.(game, signal);
    const known = view.legal.find((move) => move.square === square)?.after;
    const searched = known ? null : await search(game, { level, rating }, this.clock.left(color), signal);
    const next = known ?? searched;
    await pause(readyAt - Date.now(), signal);
    if (next && this.clock.left(color) > 0) this.append(next, searched);
    else this.clock.flag(color);
  }

  private finish(result: GameResult): void {
    this.isPlayed = true;
    const clock = this.clock.atEnd(result);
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
