import { batch } from "@preact/signals";
import { call, isAbort } from "@/api/call";
import { pause } from "@/api/transport";
import type { Color, Frame, GameSpec, GameView, LegalMove, Square } from "@/api/types";
import { isStill } from "@/app/appearance";
import { href, navigate } from "@/app/router";
import { opposite } from "@/board/geometry";
import { games, type SavedGame } from "@/storage/games";
import { type GameOptions, newGame, usualOptions } from "./options";
import { keep, lastGame } from "./saving";
import * as state from "./state";

export interface MyMove {
  before: GameSpec;
  square: Square;
  signal: AbortSignal;
}

/** Time to watch the discs turn, or to read of a pass, before the computer answers. */
const BREATH_MS = { move: 620, pass: 1700 };

const listeners = new Set<(move: MyMove) => Promise<void> | void>();
/** All work on the present position. Every change aborts it, so no stale reply can land. */
let work = new AbortController();
let isPlayed = false;

export function afterMyMove(listener: (move: MyMove) => Promise<void> | void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function startGame(options: Partial<GameOptions> = {}): void {
  const game = newGame({ ...usualOptions(), ...options });
  open(game, false);
  keep(game, false);
  navigate(href("play"));
}

export function resumeGame(game: SavedGame): void {
  open(game, true);
  keep(game, true);
  navigate(href("play"));
}

/** Opens the game that was last played in this browser, or a new one. */
export async function restore(): Promise<void> {
  if (state.currentGame.peek()) return;
  const game = await lastGame();
  const wasPlayed = game !== undefined && (await games.get(game.id)) !== undefined;
  if (!state.currentGame.peek()) open(game ?? newGame(usualOptions()), wasPlayed);
}

export function retry(): void {
  const game = state.currentGame.peek();
  if (game) open(game, isPlayed);
}

export function play({ square, after }: LegalMove): void {
  const before = state.currentView.peek();
  // Two taps may come before one redraw, and the second then belongs to a position that is gone.
  if (!state.isMyTurn.peek() || !before?.legal.some((move) => move.after === after)) return;
  isPlayed = true;
  append(after, null, { before: before.game, square });
}

export function undo(): void {
  goTo(state.undoTarget.peek());
}

export function redo(): void {
  goTo(state.redoTarget.peek());
}

export function resign(color: Color): void {
  isPlayed = true;
  advance(() => save({ result: { winner: opposite(color), reason: "resign", score: null } }));
}

export function noteHelp(): void {
  if (!state.currentGame.peek()?.helped) save({ helped: true });
}

function open(game: SavedGame, wasPlayed: boolean): void {
  isPlayed = wasPlayed;
  run(
    async (signal) => {
      const whole = { ...game.game, moves: game.game.moves + (game.undone ?? "") };
      const [{ frames }, view] = await Promise.all([
        call("play", { kind: "frames", game: whole }, signal),
        call("play", { kind: "view", game: game.game }, signal),
      ]);
      state.frames.value = frames;
      await settle(view, signal);
    },
    () => {
      state.currentGame.value = game;
      state.frames.value = [];
    },
  );
}

function goTo(target: number | null): void {
  const frames = state.frames.peek();
  const position = target === null ? undefined : frames[target]?.position;
  if (target === null || !position) return;
  const moves = frames.map((frame) => frame.last?.square ?? "").join("");
  const undone = moves.slice(2 * target);
  advance(() => save({ position, undone, result: null, helped: true }, moves.slice(0, 2 * target)));
}

function append(frame: Frame, view: GameView | null, mine?: Omit<MyMove, "signal">): void {
  const moves = `${state.currentGame.peek()?.game.moves}${frame.last?.square}`;
  const change = (): void => {
    state.frames.value = [...state.frames.peek().slice(0, state.movesMade.peek() + 1), frame];
    save({ position: frame.position, undone: "" }, moves);
  };
  advance(change, view, mine);
}

function advance(change: () => void, known: GameView | null = null, mine?: Omit<MyMove, "signal">): void {
  run(async (signal) => {
    const game = state.currentGame.peek()?.game;
    if (!game) return;
    const watchers =
      mine && Promise.allSettled([...listeners].map(async (listen) => listen({ ...mine, signal })));
    await settle(known ?? (await call("play", { kind: "view", game }, signal)), signal, watchers);
  }, change);
}

function run(task: (signal: AbortSignal) => Promise<void>, change: () => void): void {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  batch(() => {
    for (const passing of [state.currentView, state.overlay, state.notice, state.failure])
      passing.value = null;
    state.isThinking.value = false;
    change();
  });
  task(signal).catch((error: unknown) => {
    if (signal.aborted || isAbort(error)) return;
    state.isThinking.value = false;
    state.failure.value = error;
  });
}

/** Shows the view, then ends the game or lets the computer move, if either is due. */
async function settle(view: GameView, signal: AbortSignal, watchers?: Promise<unknown>): Promise<void> {
  const game = state.currentGame.peek();
  if (!game || signal.aborted) return;
  state.currentView.value = view;
  if (game.result) return;
  if (view.outcome) {
    const { winner, scores } = view.outcome;
    return save({
      position: view.position,
      result: { winner, reason: "board", score: scores[game.scoring] },
    });
  }
  const level = view.turn && game.players[view.turn].level;
  if (!level) return;
  const breath = view.last?.passed ? BREATH_MS.pass : BREATH_MS.move;
  const readyAt = Date.now() + (isStill.peek() ? breath / 4 : breath);
  await watchers;
  signal.throwIfAborted();
  state.isThinking.value = true;
  // The seed is the game's own, so two tabs on one game get the same move.
  const seed = (Number.parseInt(game.id.slice(0, 8), 16) + view.movers.length) >>> 0;
  const next = await call("play", { kind: "choose", game: view.game, level, seed }, signal);
  await pause(readyAt - Date.now(), signal);
  append(next, next);
}

function save(changes: Partial<SavedGame>, moves?: string): void {
  const old = state.currentGame.peek();
  if (!old) return;
  const game: SavedGame = {
    ...old,
    position: state.currentFrame.peek()?.position ?? old.position,
    ...changes,
    game: { ...old.game, moves: moves ?? old.game.moves },
    updatedAt: Math.max(Date.now(), old.updatedAt + 1),
  };
  state.currentGame.value = game;
  keep(game, isPlayed);
}

// Another tab may move in this game, and the library may delete or restore it.
games.subscribe(async ({ keys }) => {
  const id = state.currentGame.peek()?.id;
  if (!id || !keys.includes(id)) return;
  const stored = await games.get(id);
  const game = state.currentGame.peek();
  if (game?.id !== id) return;
  if (!stored) open(newGame(usualOptions()), false);
  else if (stored.updatedAt > game.updatedAt) open(stored, true);
});
