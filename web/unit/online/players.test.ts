import "./world.ts";
import { expect, test, vi } from "vitest";
import { mergeDocument } from "@/features/backup/documents";
import { seekGame, standIn } from "@/features/online/seeking";
import {
  adopt,
  createPlayer,
  deletePlayer,
  forgetPlayer,
  rename,
  replaceSecret,
  standingOf,
} from "@/online/account";
import { nickname, OWN, players, tokenFor } from "@/online/player";
import { seats } from "@/online/seats";
import { games } from "@/storage/games";
import { never, passes, server } from "./world.ts";

vi.mock("@/api/call", () => ({ call: async () => ({ named: { 4: 1200, 5: 1500, 6: 1800 } }) }));

const MINA = { id: "p", name: "Mina", token: "old" };
const MATCHED = { id: "s", game: { id: "g", token: "seats" } };

const asked = () => server.requests.map(([request]) => request);

function seek(...replies) {
  server.answer = () => (replies.length > 0 ? replies.shift() : never());
  const [leaving, links] = [new AbortController(), []];
  const found = seekGame({
    token: "old",
    terms: {},
    signal: leaving.signal,
    onLink: (isUp) => links.push(isUp),
  });
  return { found: found.catch((error) => error.name), links, leave: () => leaving.abort() };
}

test.each([
  ["barred", "barred", {}],
  ["replaced", "unknown-token", {}],
  ["removed", "unknown-token", "no-player"],
])("a %s player is told so", async (lapse, own, anyones) => {
  server.answer = (request) => (request === "GET api/me" ? own : anyones);
  expect(await standingOf(await adopt(MINA))).toBe(lapse);
});

test("a lost reply loses neither a new player nor a new secret", async () => {
  await expect(createPlayer("Mina")).rejects.toMatchObject({ code: "unreachable" });
  server.answer = () => MINA;
  const player = await createPlayer("Mina");
  expect(server.requests[1]).toEqual(server.requests[0]);

  server.answer = () => undefined;
  await expect(replaceSecret(player)).rejects.toMatchObject({ code: "unreachable" });
  const replies = ["unknown-token", { ...MINA, token: "new" }, { ...MINA, game: MATCHED.game }];
  server.answer = () => replies.shift();
  expect(await standingOf(await players.get(OWN))).toMatchObject({ name: "Mina" });
  expect(server.requests[4]).toEqual(server.requests[2]);
  expect([await seats.get("g"), await tokenFor("g")]).toEqual([{}, "new"]);
});

test("the name in games by link follows the player's and leaves with them, unless it is another", async () => {
  server.answer = (_request, { name }) => ({ ...MINA, name });
  await rename(await createPlayer("Mina"), "Mitra");
  expect(nickname.value).toBe("Mitra");
  await forgetPlayer();
  expect(nickname.value).toBe("");

  nickname.value = "Mum";
  await rename(await createPlayer("Mina"), "Mitra");
  await forgetPlayer();
  expect(nickname.value).toBe("Mum");
});

test("a player who cannot be deleted during a game is told what to do, and stays", async () => {
  server.answer = () => "in-game";
  await expect(deletePlayer(await adopt(MINA))).rejects.toMatchObject({ code: "finish-first" });
  expect(await players.get(OWN)).toMatchObject(MINA);
});

test("a backup brings a newer secret, but neither an older one nor another player", () => {
  const here = { ...MINA, updatedAt: 5 };
  const restored = (change) =>
    mergeDocument(here, { ...here, token: "brought", ...change }, "player/own").token;
  const changes = [{ updatedAt: 6 }, { updatedAt: 4 }, { id: "other", updatedAt: 6 }];
  expect(changes.map(restored)).toEqual(["brought", "old", "old"]);
});

test("a seek outlasts a cut and a restart of the server", async () => {
  const { found, links } = seek({ id: "s" }, undefined, "no-seek", { id: "s" }, MATCHED);
  await passes(2000);
  expect([await found, links]).toEqual(["g", [true, false, true, true, true]]);
  expect(asked().slice(1, 3)).toEqual(["GET api/seeks/s?wait=true", "GET api/seeks/s?wait=false"]);
  expect(asked().filter((request) => request === "POST api/seeks")).toHaveLength(2);
});

test("leaving ends the seek, even before its first reply, and lets a last-moment opponent go", async () => {
  const { found, leave } = seek({ id: "s" }, MATCHED, {});
  leave();
  expect(await found).toBe("AbortError");
  expect(asked()).toEqual(["POST api/seeks", "DELETE api/seeks/s", "POST api/games/g/actions"]);
  expect([server.requests[2][1], await seats.all()]).toEqual([{ action: "cancel" }, []]);
});

test("the computer follows this device's results, or failing those a settled rating", async () => {
  const settled = { rating: 1720, provisional: false };
  expect([await standIn(8, { ...settled, provisional: true }), await standIn(8, settled)]).toEqual([
    "match",
    6,
  ]);
  const sides = { black: { me: true }, white: { level: 3 } };
  await games.put("one", { source: "computer", game: { size: 8 }, players: sides, result: {} });
  expect([await standIn(8, settled), await standIn(6, settled)]).toEqual(["match", 6]);
});
