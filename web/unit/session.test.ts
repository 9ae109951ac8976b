import { beforeEach, expect, test, vi } from "vitest";
import { type GameOptions, newGame, optionsOf } from "@/session/options";
import { beatenOpponents, suggestOpponent } from "@/session/results";
import { GameSession } from "@/session/session";

/** The session knows no rules, so a toy game serves: the sides take turns on a1 or b1, a2 or b2, and so on to row 5. */
const core = vi.hoisted(() => {
  const sideAt = (count) => (count % 2 ? "white" : "black");
  const frame = (moves) => {
    const count = moves.length / 2;
    const last = count ? { square: moves.slice(-2), color: sideAt(count - 1), passed: false } : null;
    return { position: `after ${moves}`, turn: count < 5 ? sideAt(count) : null, last };
  };
  const view = (game) => {
    const count = game.moves.length / 2;
    const squares = count < 5 ? [`a${count + 1}`, `b${count + 1}`] : [];
    return {
      ...frame(game.moves),
      game,
      movers: Array(count),
      legal: squares.map((square) => ({ square, after: frame(game.moves + square) })),
      outcome: count < 5 ? null : { winner: "black", scores: { discs: { black: 3, white: 2 } } },
    };
  };
  const searches = [];
  const call = async (_area, { kind, game, size, start }, signal) => {
    if (kind === "deal") return { game: { size, start, moves: "b1b2", dealt: 2 } };
    if (kind === "choose") await new Promise((answer) => searches.push({ answer, signal }));
    signal.throwIfAborted();
    const count = game.moves.length / 2;
    if (kind === "choose") return view({ ...game, moves: `${game.moves}a${count + 1}` });
    if (kind === "view") return view(game);
    return { frames: Array.from({ length: count + 1 }, (_, at) => frame(game.moves.slice(0, 2 * at))) };
  };
  return { call, searches };
});
vi.mock("@/api/call", () => ({ call: core.call, isAbort: (error) => error.name === "AbortError" }));
beforeEach(() => void core.searches.splice(0));

const settled = () => new Promise((resolve) => setTimeout(resolve, 5));

async function begin(options: Partial<GameOptions> = {}, knownMove = undefined) {
  const library = new Map();
  const keep = (game, isPlayed) => isPlayed && library.set(game.id, game);
  const session = new GameSession({ keep, knownMove, pace: () => 0 });
  const usual = { size: 8, color: "black", level: null, start: "standard", scoring: "discs" } as const;
  session.open(newGame({ ...usual, ...options }), false);
  await settled();
  const play = async (moves) => {
    for (const square of moves.match(/../g)) {
      session.play(session.view.value.legal.find((move) => move.square === square));
      await settled();
    }
  };
  const step = async (way) => {
    (way in session ? session : session.clock)[way]();
    await settled();
  };
  return { session, library, play, step, moves: () => session.game.value.game.moves };
}

async function answerSearch() {
  core.searches.shift().answer();
  await settled();
}

test("two sessions know nothing of each other", async () => {
  const [one, other] = [await begin({ level: 1 }), await begin()];
  await one.play("a1");
  await other.play("b1b2");
  await other.step("undo");
  await answerSearch();
  expect([one.moves(), other.moves()]).toEqual(["a1a2", "b1"]);
});

test.each(["undo", "close"])("%s aborts the search, and its answer is dropped", async (way) => {
  const { play, step, moves } = await begin({ level: 1 });
  await play("a1");
  await step(way);
  expect(core.searches[0].signal.aborted).toBe(true);
  await answerSearch();
  expect(moves()).toBe(way === "undo" ? "" : "a1");
});

test("Undo and Redo go from one turn of the player's to the next", async () => {
  const { session, play, step, moves } = await begin({ level: 1 });
  await play("b1");
  await answerSearch();
  await step("undo");
  expect(session.game.value).toMatchObject({ game: { moves: "" }, undone: "b1a2", helped: true });
  expect(session.undoTarget.value).toBeNull();
  await step("redo");
  expect(moves()).toBe("b1a2");
  expect(core.searches).toEqual([]);
});

test("a second tap from a position that is gone is no move", async () => {
  const { session, moves } = await begin();
  for (const move of session.view.value.legal) session.play(move);
  expect(moves()).toBe("a1");
});

test("the computer waits for those who listen to the player's move", async () => {
  const { session, play } = await begin({ level: 1 });
  let goOn: () => void;
  session.afterMyMove(
    () =>
      new Promise((resolve) => {
        goOn = resolve;
      }),
  );
  await play("a1");
  expect(core.searches).toEqual([]);
  goOn();
  await settled();
  expect(core.searches).toHaveLength(1);
});

test("going back in a finished game stores nothing, and Redo returns to that very game", async () => {
  const { session, library, play, step } = await begin();
  await play("a1a2a3a4a5");
  const finished = session.game.value;
  await step("undo");
  await step("undo");
  session.noteHelp();
  await step("redo");
  await step("redo");
  session.resign("black");
  expect(session.game.value).toBe(finished);
  expect([...library.values()]).toEqual([finished]);
});

test.each([
  ["on the board", ({ play }) => play("a5")],
  ["by resignation", ({ session }) => session.resign("black")],
])("a move after going back in a game that ended %s begins another", async (_, end) => {
  const table = await begin();
  await table.play("a1a2a3a4");
  await end(table);
  const finished = table.session.game.value;
  await table.step("undo");
  await table.play("b5");
  expect([...table.library.values()]).toMatchObject([
    finished,
    { game: { moves: "a1a2a3a4b5" }, helped: true },
  ]);
});

test("a game that the computer ends before the player has moved is kept", async () => {
  const { library } = await begin({ level: 1, color: "white", moves: "a1a2a3a4" });
  await answerSearch();
  expect([...library.values()]).toMatchObject([{ result: { winner: "black" }, handOver: 4 }]);
});

test("the hand-over moves back with a move made before it", async () => {
  const { session, play, step } = await begin({ moves: "a1a2a3" });
  await step("undo");
  expect(session.game.value.handOver).toBe(3);
  await play("b3b4");
  expect(session.game.value.handOver).toBe(2);
});

test("only a game from the first move counts against a level", () => {
  const win = (level, moves) => ({
    ...newGame({ size: 8, color: "black", level, start: "standard", scoring: "discs", moves }),
    result: { winner: "black" },
  });
  const games = [win(2), win(2), win(9, "f5"), win(9, "f5")];
  expect(beatenOpponents(games)).toEqual(new Set([2]));
  expect(suggestOpponent(games)).toMatchObject({ direction: "up", level: 3 });
});

test.each([
  [8, 9, "bear"],
  [8, "dragon", 10],
  [6, 9, 10],
  [8, 10, undefined],
  [8, "match", undefined],
])("on a board of %d, a win against %s leads on to %s", (size, level, next) => {
  const game = newGame({ size, color: "black", level, start: "standard", scoring: "discs" });
  expect(suggestOpponent([{ ...game, result: { winner: "black" } }])?.level).toBe(next);
});

test("a pause holds the computer back, and Undo gives no time back", async () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(0);
  const { session, play, step } = await begin({ level: 1, clock: { seconds: 60, increment: 0 } });
  await play("a1");
  await step("pause");
  expect(core.searches.shift().signal.aborted).toBe(true);
  expect(core.searches).toEqual([]);
  await step("resume");
  // A wait for a download is not the computer's own time.
  now.mockReturnValue(90_000);
  await answerSearch();
  now.mockReturnValue(100_000);
  await step("undo");
  expect(session.game.value.clock).toMatchObject({
    left: { black: 50_000, white: 57_000 },
    running: { color: "black", since: 100_000 },
  });
  now.mockRestore();
});

test("ending a finished game again in the same way is that game, not a second one", async () => {
  const { session, library, play, step } = await begin();
  await play("a1a2a3a4a5");
  const finished = session.game.value;
  await step("undo");
  await play("a5");
  expect(session.game.value).toBe(finished);
  expect([...library.values()]).toEqual([finished]);
});

test("dealt moves are marked, cannot be undone, and are dealt again for a rematch", async () => {
  const { session, library, play, step } = await begin({ evenStart: true });
  expect([session.game.value.game, session.undoTarget.value, library.size]).toEqual([
    { size: 8, start: "standard", moves: "b1b2", dealt: 2 },
    null,
    0,
  ]);
  await play("a3a4");
  for (const _ of Array(4)) await step("undo");
  const kept = library.get(session.game.value.id);
  expect([kept.game.moves, kept.game.dealt, kept.awaitsDeal]).toEqual(["b1b2", 2, undefined]);
  expect(newGame(optionsOf(kept)).awaitsDeal).toBe(true);
});

test("a game that is taken up within its dealt moves marks only those that were made", async () => {
  const { session } = await begin({ moves: "a1", dealt: 2, evenStart: true });
  expect(session.game.value.game).toMatchObject({ moves: "a1", dealt: 1 });
});

test("the computer plays a move that it knows, and searches where it knows none", async () => {
  const { session, play } = await begin({ level: 10 }, async ({ game }) =>
    game.moves === "a1" ? "b2" : null,
  );
  await play("a1");
  await vi.waitFor(() => expect([session.view.value?.game.moves, core.searches.length]).toEqual(["a1b2", 0]));
  await play("a3");
  expect(core.searches).toHaveLength(1);
});
