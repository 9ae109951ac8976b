import { effect, signal } from "@preact/signals";
import { call } from "@/api/call";
import { pause, untilAborted } from "@/api/transport";
import type { GameSpec, GameView, LegalMove, Square } from "@/api/types";
import { isStill } from "@/app/appearance";
import type { KeptLine } from "@/openings/lines";
import { newGame } from "@/session/options";
import { GameSession } from "@/session/session";

/** Time to watch the discs turn before the other side answers. */
const BREATH_MS = 600;

export interface Slip {
  wanted: Square;
  loss: number;
}

export type Step =
  | { kind: "waiting" }
  | { kind: "asking"; wanted: Square; isShown: boolean; isDetour: boolean }
  | ({ kind: "slip"; game: GameSpec } & Slip)
  /** As good as the line's move, which is still the one to learn. */
  | { kind: "as-good"; wanted: Square }
  /** A deviation has had a good answer. */
  | { kind: "answered" }
  | { kind: "done" };

export interface DrillOptions {
  line: KeptLine;
  /** The player's other lines with this colour, whose moves are never a fault. */
  others: GameSpec[];
  /** Shows each move before it is asked for. */
  isGuided: boolean;
  /** Hears of each slip, and each move that had to be shown. */
  onFault: () => void;
}

/**
 * One run through a line. Once a line has been learned, the other side may deviate from it, at most once in a run:
 * that is answered with one move and then taken back, so that the line is always played to its end.
 */
export class Drill {
  readonly session = new GameSession();
  readonly step = signal<Step>({ kind: "waiting" });

  private readonly options: DrillOptions;
  private readonly signal: AbortSignal;
  private mayDeviate: boolean;
  private proceed?: () => void;

  constructor(options: DrillOptions, signal: AbortSignal) {
    this.options = options;
    this.signal = signal;
    this.mayDeviate = !!options.line.repetition;
    signal.addEventListener("abort", () => this.session.close());
  }

  async run(): Promise<void> {
    const { game, color } = this.options.line;
    const dealt = game.moves.slice(0, 2 * (game.dealt ?? 0));
    this.session.open(newGame({ ...game, moves: dealt, color, level: null, scoring: "discs" }), false);
    for (;;) {
      const view = await this.view();
      const squares = await this.onward(view.game, [game]);
      // Several are the same move in a symmetric position.
      const wanted = squares.find((square) => game.moves.startsWith(view.game.moves + square)) ?? squares[0];
      if (!wanted) break;
      if (view.turn === color) await this.ask(wanted, squares);
      else await this.reply(view, wanted, squares);
    }
    this.step.value = { kind: "done" };
  }

  play(move: LegalMove): void {
    if (this.step.peek().kind !== "asking") return;
    this.session.play(move);
    this.goOn();
  }

  showMove(): void {
    const step = this.step.peek();
    if (step.kind !== "asking" || step.isShown) return;
    this.options.onFault();
    this.step.value = { ...step, isShown: true };
  }

  /** Ends the step that waits for the player. */
  goOn(): void {
    this.step.value = { kind: "waiting" };
    this.proceed?.();
  }

  /** Asks until one of the line's `squares` is played, or on a detour, where it has none, any good move. */
  private async ask(first: Square, squares: Square[]): Promise<void> {
    const isDetour = squares.length === 0;
    for (let [wanted, isShown] = [first, this.options.isGuided]; ; isShown = true) {
      const before = await this.view();
      await this.offer({ kind: "asking", wanted, isShown, isDetour });
      const { game, last } = await this.view();
      if (!last || squares.includes(last.square)) return;
      const isOwn = (await this.onward(before.game, this.options.others)).includes(last.square);
      const slip = isOwn ? null : await this.judge(game, wanted);
      if (!slip && isDetour) return this.offer({ kind: "answered" });
      if (slip) this.options.onFault();
      wanted = slip?.wanted ?? wanted;
      await this.offer(slip ? { kind: "slip", game, ...slip } : { kind: "as-good", wanted });
      this.session.undo();
    }
  }

  private async judge(game: GameSpec, wanted: Square): Promise<Slip | null> {
    const lines = [this.options.line.game];
    const { verdict } = await call("openings", { kind: "verdict", game, lines }, this.signal);
    if (verdict.kind === "slip") return { wanted: verdict.wanted, loss: verdict.loss };
    if (verdict.kind !== "unknown") return null;
    const { loss } = await call("openings", { kind: "why", game, wanted }, this.signal);
    return loss === null ? null : { wanted, loss };
  }

  private async reply(view: GameView, wanted: Square, squares: Square[]): Promise<void> {
    const { game, color } = this.options.line;
    const request = { kind: "reply" as const, game: view.game, lines: [game] };
    const [drawn] = await Promise.all([
      this.mayDeviate ? call("openings", request, this.signal) : null,
      pause(isStill.peek() ? BREATH_MS / 4 : BREATH_MS, this.signal),
    ]);
    const isFit = ({ square, after }: LegalMove): boolean =>
      square === drawn?.square && (squares.includes(square) || after.turn === color);
    const move = view.legal.find(isFit) ?? view.legal.find(({ square }) => square === wanted);
    if (!move) return;
    this.session.play(move);
    if (!squares.includes(move.square)) await this.detour();
  }

  private async detour(): Promise<void> {
    this.mayDeviate = false;
    const { moves } = await call("openings", { kind: "book", game: (await this.view()).game }, this.signal);
    if (moves[0]) {
      await this.ask(moves[0].square, []);
      this.session.undo();
    }
    this.session.undo();
  }

  private async onward(game: GameSpec, lines: GameSpec[]): Promise<Square[]> {
    return (await call("openings", { kind: "onward", game, lines }, this.signal)).squares;
  }

  private offer(step: Step): Promise<void> {
    const taken = new Promise<void>((resolve) => {
      this.proceed = resolve;
    });
    this.step.value = step;
    return untilAborted(taken, this.signal);
  }

  /** The session's view, once it has come. */
  private view(): Promise<GameView> {
    let stop: () => void;
    const come = new Promise<GameView>((resolve, reject) => {
      stop = effect(() => {
        const [view, failure] = [this.session.view.value, this.session.failure.value];
        if (view) resolve(view);
        else if (failure) reject(failure);
      });
    });
    return untilAborted(come, this.signal).finally(() => stop());
  }
}
