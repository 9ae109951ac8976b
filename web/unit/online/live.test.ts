import "./world.ts";
import { expect, onTestFinished, test } from "vitest";
import { LiveGame } from "@/features/online/live";
import { countdown, cutMessage, foremost, mayOfferRematch } from "@/features/online/situation";
import { adopt } from "@/online/account";
import { isPlayingOnline, seats } from "@/online/seats";
import { games } from "@/storage/games";
import { ENDED, game, never, passes, server } from "./world.ts";

const C3 = { square: "c3" };
const MOVE = { number: 3, move: "c3", takebacks: 0 };
const MOVED = { version: 4, moves: "f5d6c3", turn: "white" };

async function opened(first = game(), seat = { token: "seat" }) {
  await seats.put("g", seat);
  const live = new LiveGame("g");
  onTestFinished(live.follow());
  await passes(0);
  const [socket] = server.sockets;
  if (first) {
    socket.open();
    await socket.say(first);
  }
  return { live, socket };
}

const matter = (live, isHeld = false) => foremost(live, live.shown.value, isHeld);
const posts = () => server.requests.filter(([request]) => request.startsWith("POST"));

test("a move goes over the socket and needs no request", async () => {
  const { live, socket } = await opened();
  live.play(C3);
  expect(socket.sent.at(-1)).toEqual(MOVE);
  await socket.say(game(MOVED));
  expect([live.pending.value, server.requests]).toEqual([null, []]);
});

test("a move that the socket refuses leaves the board, with the reason", async () => {
  const { live, socket } = await opened();
  live.play(C3);
  await socket.say({ number: 3, refused: { code: "disk-full" } });
  expect([live.pending.value, live.failure.value.code]).toEqual([null, "disk-full"]);
});

test("a move that a silent socket swallowed is posted until it is answered", async () => {
  const { live } = await opened();
  live.play(C3);
  await passes(2500);
  expect(cutMessage(live, live.shown.value)).toBe("online-cut.move-clock");
  server.answer = () => game(MOVED);
  await passes(1000);
  expect(posts()).toEqual(Array(2).fill(["POST api/games/g/moves", MOVE]));
  expect([live.pending.value, live.shown.value.game.moves]).toEqual([null, "f5d6c3"]);
});

test("where sockets are blocked the game goes on by requests, and is not said to be cut", async () => {
  server.answer = () => game();
  const { live, socket } = await opened(null);
  socket.onclose();
  await passes(0);
  expect(matter(live)).toBe(null);
  server.answer = () => game(MOVED);
  await passes(1500);
  expect(live.shown.value.game.moves).toBe("f5d6c3");
  server.answer = never;
  await passes(5000);
  expect(matter(live)).toBe("cut");
});

test("a silent cut is noticed in five seconds, stops the clocks and warns that one's own may run", async () => {
  server.answer = never;
  const { live } = await opened(game(MOVED));
  await passes(4900);
  expect(matter(live)).toBe(null);
  await passes(100);
  expect([matter(live), cutMessage(live, live.shown.value)]).toEqual(["cut", "online-cut.clock"]);
  await passes(30_000);
  expect(countdown(live.shown.value, 60_000)).toEqual([55_000, null]);
});

test("held clocks fall only when the hold is over", async () => {
  const { live, socket } = await opened(game({ held_ms: 3000, claim_in_ms: 9000 }));
  expect(countdown(live.shown.value, 60_000)).toEqual([60_000, performance.now() + 3000]);
  expect(matter(live, true)).toBe("held");
  await passes(1000);
  socket.onclose();
  expect(countdown(live.shown.value, 60_000)).toEqual([60_000, null]);
});

test("a resignation that waits for the line is shown", async () => {
  const { live, socket } = await opened();
  void live.act({ action: "resign" });
  expect(matter(live)).toBe("resigning");
  socket.onclose();
  expect([matter(live), cutMessage(live, live.shown.value)]).toEqual(["cut", "online-cut.resign"]);
});

test("crossed take-backs are no error, and an accepted one is told until the next move", async () => {
  const { live, socket } = await opened();
  server.answer = () => "offer-stands";
  await live.act({ action: "offer", kind: "takeback" });
  await socket.say(game({ version: 4, offer: { kind: "takeback", by: "white" } }));
  expect([live.failure.value, matter(live)]).toEqual([null, "offer"]);

  const undone = game({ version: 5, moves: "f5", takebacks: 1 });
  await socket.say(undone);
  await socket.say(undone);
  expect(live.shown.value.isTakenBack).toBe(true);
  await socket.say(game({ version: 6, moves: "f5f6", takebacks: 1 }));
  expect(live.shown.value.isTakenBack).toBe(false);
});

test("a refusal hides no claim, and the sooner of a claim and a first move's deadline is shown", async () => {
  const { live, socket } = await opened(game({ claim_in_ms: 0 }));
  server.answer = () => "disk-full";
  await live.act({ action: "claim" });
  expect([live.failure.value.code, matter(live)]).toEqual(["disk-full", "absence"]);
  await socket.say(game({ claim_in_ms: 120_000, first_move_in_ms: 60_000 }));
  expect(matter(live)).toBe("first-move");
});

test("a game that is called off stays on the screen, leaves My games and is not dialled again", async () => {
  const { live, socket } = await opened();
  expect(await isPlayingOnline()).toBe(true);
  await socket.say(game({ version: 4, status: "withdrawn", called_off: "white" }));
  await passes(60_000);
  expect([live.link.value, live.shown.value.game.called_off]).toEqual(["up", "white"]);
  expect([await games.all(), server.sockets.length]).toEqual([[], 1]);
});

test("a game that the server no longer has frees the engine and keeps its moves", async () => {
  const { live, socket } = await opened();
  server.answer = () => "no-game";
  socket.onclose();
  await passes(0);
  expect([live.link.value, await isPlayingOnline()]).toEqual(["gone", false]);
  expect((await games.get("online-g")).game.moves).toBe("f5d6");
});

const MINA = { id: "p", name: "Mina", token: "old" };
const MATCHED = { players: { black: { name: "Mina", player: { id: "p" } }, white: { name: "Dara" } } };

async function matched(change = {}) {
  await adopt(MINA);
  return opened(game({ ...MATCHED, ...change }), {});
}

test("a player who is barred during a game is told that, and not that this is the wrong browser", async () => {
  const { live, socket } = await matched();
  server.answer = () => "barred";
  live.play(C3);
  await socket.say({ number: 3, refused: { code: "not-seated" } });
  await socket.say(game(MATCHED));
  expect([matter(live), live.lapse.value, live.failure.value]).toEqual(["lapse", "barred", null]);
  await socket.say(game({ ...MATCHED, ...MOVED }));
  expect(matter(live)).toBe(null);
});

test("a barred player's rematch is refused with that reason", async () => {
  const { live } = await matched(ENDED);
  server.answer = (request) => (request === "GET api/me" ? "barred" : "not-seated");
  await live.act({ action: "offer", kind: "rematch" });
  expect(live.failure.value.code).toBe("barred");
});

test("a player whose secret was replaced does not silently become a watcher", async () => {
  server.answer = (request) => (request === "GET api/me" ? "unknown-token" : {});
  const { live, socket } = await matched({ you: null });
  await socket.say(game({ ...MATCHED, ...MOVED, you: null }));
  expect([live.lapse.value, server.requests.length]).toEqual(["replaced", 2]);
  await adopt({ ...MINA, token: "new" });
  await passes(0);
  expect([live.lapse.value, socket.sent.at(-1).token]).toEqual([null, "new"]);
});

test("a game of others asks nothing about this device's player", async () => {
  const { live, socket } = await matched({ you: null, players: game().players });
  live.play(C3);
  await socket.say({ number: 3, refused: { code: "not-seated" } });
  expect([live.failure.value.code, server.requests]).toEqual(["not-seated", []]);
});

test("a rematch can be offered to a friend or a player, but not to a deleted one", () => {
  const both = { players: { ...MATCHED.players, white: { player: { id: "q" } } } };
  expect([{}, both, MATCHED].map((change) => mayOfferRematch(game(change)))).toEqual([true, true, false]);
});
