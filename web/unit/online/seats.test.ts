import "./world.ts";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { playSound } from "@/board/sounds";
import { findGame } from "@/features/online/codes";
import { followSeats, gamesInPlay, hear, heardAt } from "@/online/following";
import { isPlayingOnline, seats } from "@/online/seats";
import { games } from "@/storage/games";
import { ENDED, game, passes, server } from "./world.ts";

const OFFERED = { ...ENDED, version: 10, offer: { kind: "rematch", by: "white" } };

beforeEach(async () => {
  heardAt.value = {};
  // As the first release stored it.
  await seats.put("g", { token: "seat" });
});

function follow() {
  const following = new AbortController();
  followSeats(following.signal).catch(() => {});
  onTestFinished(() => following.abort());
}

test("a deleted game stays deleted while an offer is open", async () => {
  server.answer = () => game(OFFERED);
  follow();
  await passes(0);
  expect((await games.get("online-g")).result.reason).toBe("resign");
  await games.remove("online-g");
  await passes(10_000);
  expect([server.requests.length, await games.all()]).toEqual([3, []]);
});

test("a rematch is heard of after the game's screen was left, and the seat carries over", async () => {
  await hear(game(ENDED));
  follow();
  server.answer = () => game(OFFERED);
  await passes(4000);
  expect((await seats.get("g")).phase).toBe("asked");
  await hear(game({ ...ENDED, rematch: "next" }));
  expect(await seats.get("next")).toEqual({ token: "seat" });
});

test("nothing is asked about a game of which a tab has just heard, or that ended long ago", async () => {
  server.answer = () => game(ENDED);
  await hear(game());
  follow();
  for (let greeting = 0; greeting < 5; greeting++) await passes(3000).then(() => hear(game()));
  expect(server.requests).toEqual([]);
  await passes(21 * 60_000);
  const asked = server.requests.length;
  await passes(60_000);
  expect([asked > 0, server.requests.length]).toEqual([true, asked]);
});

test("a hidden tab rings once for each turn of its own", async () => {
  await hear(game({ moves: "f5", turn: "white" }));
  document.hidden = true;
  await Promise.all([hear(game()), hear(game())]);
  await hear(game({ moves: "f5d6c3", turn: "white" }));
  expect(playSound.mock.calls).toEqual([["bell"]]);
});

test("a game that the server lost frees the engine, and is taken up again if it returns", async () => {
  await hear(game());
  server.answer = () => "no-game";
  expect(await gamesInPlay(new AbortController().signal)).toEqual([]);
  expect([await isPlayingOnline(), (await seats.get("g")).token]).toEqual([false, "seat"]);
  await hear(game());
  expect(await isPlayingOnline()).toBe(true);
});

test("what an owner edited outlives the rest of the game, and a second look at its end", async () => {
  await hear(game());
  const edits = { editedAt: 1, event: "Club night", players: { black: { name: "M" }, white: { name: "D" } } };
  await games.update("online-g", (old) => ({ ...old, ...edits }));
  await hear(game({ ...ENDED, moves: "f5d6c3" }));
  expect(await games.get("online-g")).toMatchObject({ ...edits, game: { moves: "f5d6c3" }, result: {} });

  await games.update("online-g", (old) => ({ ...old, result: null }));
  await seats.put("g", { token: "seat", closed: true });
  await hear(game({ ...ENDED, moves: "f5d6c3" }));
  expect(await games.get("online-g")).toMatchObject({ ...edits, result: null });
});

test("a wrong code is told why", async () => {
  server.answer = (request) => (request.endsWith("/123456") ? { id: "g" } : "no-game");
  await expect(findGame("12345")).rejects.toMatchObject({ code: "code-length", details: { count: 5 } });
  await expect(findGame("654321")).rejects.toMatchObject({ code: "no-such-code" });
  expect(await findGame("۱۲۳ ۴۵۶")).toBe("g");
});
