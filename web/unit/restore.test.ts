import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { restore } from "@/features/backup/restore";
import { saved } from "./games.ts";

const disk = vi.hoisted(() => ({ games: new Map(), settings: new Map(), documents: new Map() }));
vi.mock("@/storage/stores", () => {
  const storeOf = (map) => {
    const put = (key, value) => (value === undefined ? map.delete(key) : map.set(key, value));
    return {
      entries: async () => [...map],
      putMany: async (many) => many.map(([key, value]) => put(key, value)),
      update: async (key, change) => put(key, change(map.get(key))),
    };
  };
  return { stores: Object.fromEntries(Object.entries(disk).map(([name, map]) => [name, storeOf(map)])) };
});
beforeEach(() => {
  for (const map of Object.values(disk)) map.clear();
});

/** What a store holds after a restore, which a second restore must leave alone. */
async function restored(name, here, brought) {
  for (const [key, value] of Object.entries(here)) disk[name].set(key, value);
  const backup = { games: [], settings: [], documents: [], [name]: Object.entries(brought) };
  expect((await restore(backup)).damaged).toBe(0);
  expect((await restore(backup)).taken[name]).toBe(0);
  return Object.fromEntries(disk[name]);
}

const at = (updatedAt, fields = {}) => ({ version: 1, updatedAt, ...fields });
const mistake = (updatedAt, streak, due) =>
  at(updatedAt, { position: "", played: "a1", best: "b1", repetition: due && { streak, due } });
const line = (updatedAt, streak, due) =>
  at(updatedAt, {
    color: "white",
    game: { size: 8, start: "standard", moves: "f5d6" },
    position: "",
    repetition: due && { streak, due },
  });
const study = (updatedAt, name, lines) =>
  at(updatedAt, { name, lines, path: "", position: "", root: { size: 8, start: "standard", moves: "" } });

test("a placement, the player's names and sides, and surveys come back from a backup", async () => {
  const slips = [{ number: 7, phase: "opening", loss: 21.5, idea: "x-square" }];
  const brought = {
    "learn/placement": at(2, { land: "desert" }),
    "own/name/sara": at(2, { isMine: false }),
    "own/side/one": at(2, { side: null }),
    "surveys/one/black": at(2, { choices: [8, 0, 0, 0], slips }),
  };
  const here = { "learn/placement": at(1, { land: "forest" }), "own/name/sara": at(1, { isMine: true }) };
  expect(await restored("documents", here, brought)).toEqual(brought);
  const documents = [["surveys/two/black", at(2, { choices: [8], slips })]];
  expect((await restore({ games: [], settings: [], documents })).damaged).toBe(1);
});

test.each([
  [
    "the rating that rests on more puzzles",
    "learn/rating",
    at(1, { points: 1004, tried: 9 }),
    at(2, { points: 720, tried: 1 }),
  ],
  [
    "the first go at a puzzle",
    "learn/puzzle/p",
    at(1, { solved: true, points: 9 }),
    at(2, { solved: false, points: 7 }),
  ],
  ["the best run", "learn/run", at(1, { best: 14, seed: 5 }), at(2, { best: 9, seed: 6 })],
  ["the wider win of an ending", "learn/ending/e", at(2, { best: 8 }), at(1, { best: 2 })],
  ["a practised mistake, not one found again", "learn/mistake/m", mistake(1, 6, 180), mistake(2)],
  ["a long interval, not a first success", "learn/mistake/m", mistake(1, 6, 180), mistake(2, 1, 102)],
  ["a recent miss, not a long interval", "learn/mistake/m", mistake(2, 0, 102), mistake(1, 6, 180)],
])("on whichever side it is, what stays is %s", async (_, key, stays, goes) => {
  expect(await restored("documents", { [key]: goes }, { [key]: stays })).toEqual({ [key]: stays });
  expect(await restored("documents", { [key]: stays }, { [key]: goes })).toEqual({ [key]: stays });
});

test("counting goes on at the later length, and keeps the longer best", async () => {
  const [here, brought] = [at(1, { length: 7, best: 8 }), at(2, { length: 2, best: 3 })];
  expect(await restored("documents", { "learn/counting": here }, { "learn/counting": brought })).toEqual({
    "learn/counting": at(2, { length: 2, best: 8 }),
  });
});

test("days, lessons, steps and lines add up", async () => {
  const here = {
    "learn/daily/2": at(2),
    "learn/place/x": at(2, { at: 2, passed: [1] }),
    "analysis/s": study(2, "New", ["f5d6", "f5f4"]),
  };
  const brought = {
    "learn/daily/1": at(1),
    "learn/lesson/y": at(1),
    "learn/place/x": at(1, { at: 4, passed: [3] }),
    "analysis/s": study(1, "Old", ["f5f6", "f5d6c3", "f5"]),
  };
  expect(await restored("documents", here, brought)).toEqual({
    ...here,
    ...brought,
    "learn/place/x": at(2, { at: 2, passed: [1, 3] }),
    "analysis/s": study(2, "New", ["f5d6c3", "f5f4", "f5f6"]),
  });
});

test("two lessons of one name both stay, and only the one that was done is done", async () => {
  const here = { "learn/own/club": at(2, { source: "new" }) };
  const brought = { "learn/own/club": at(1, { source: "old" }), "learn/lesson/club": at(1) };
  expect(await restored("documents", here, brought)).toEqual({
    ...here,
    "learn/own/club-1": at(1, { source: "old" }),
    "learn/lesson/club-1": at(1),
  });
});

test.each(["play/storage-v1", "learn/progress-v1", "coach/analysis-v1", "class/pupil-v1"])(
  "%s comes back whole",
  async (name) => {
    for (const [store, entries] of Object.entries(JSON.parse(readFileSync(`tests/${name}.json`, "utf8")))) {
      const brought = Object.fromEntries(entries);
      expect(await restored(store, {}, brought)).toEqual(brought);
    }
  },
);

test("a damaged document is left out and counted", async () => {
  const documents = [
    ["learn/rating", at(1, { points: "many" })],
    ["analysis/s", at(1, { lines: 7 })],
  ];
  expect(await restore({ games: [], settings: [], documents })).toMatchObject({ damaged: 2 });
  expect(disk.documents.size).toBe(0);
});

const won = { winner: "black", reason: "resign", score: null };
const game = (updatedAt, moves, result = null) => ({
  g: saved("g", moves, { source: "friend", updatedAt, result }),
});

test.each([
  ["a game that went on", game(1, "f5"), game(2, "f5d6"), ["f5d6"]],
  ["a finished game that was later taken back", game(2, "f5"), game(1, "f5d6", won), ["f5d6"]],
  ["a game that went two ways", game(1, "f5f6"), game(2, "f5d6"), ["f5f6", "f5d6"]],
  ["a game that ended two ways", game(2, "f5f6", won), game(1, "f5d6", won), ["f5f6", "f5d6"]],
  ["a game that was imported on both devices", { a: saved("a", "f5") }, { b: saved("b", "f5") }, ["f5"]],
])("of %s no move is lost, and none doubled", async (_, here, brought, moves) => {
  expect(Object.values(await restored("games", here, brought)).map(({ game }) => game.moves)).toEqual(moves);
});

test("an opening line keeps its truer schedule, and a line that is missing comes in", async () => {
  const here = { "openings/a": line(9), "openings/b": line(1, 4, 90), "openings/c": line(1, 4, 90) };
  const brought = {
    "openings/a": line(1, 2, 30),
    "openings/b": line(2, 1, 20),
    "openings/c": line(2, 0, 20),
    "openings/d": line(1),
  };
  expect(await restored("documents", here, brought)).toEqual({
    ...brought,
    "openings/b": here["openings/b"],
  });
});

test("the latest edit of a game's details stays, whichever side has it", async () => {
  for (const source of ["import", "friend"]) {
    const result = { winner: "black", reason: "resign", score: null };
    const before = saved("a", "f5d6", { source, result, black: "Mina", event: "Cup" });
    const edited = { ...before, editedAt: 5, event: undefined, result: { ...result, winner: "white" } };
    expect(await restored("games", { a: edited }, { a: before })).toEqual({ a: edited });
    expect(await restored("games", { a: before }, { a: edited })).toEqual({ a: edited });
  }
});

test("of two copies of a tournament the further one stays, and one that went its own way is kept beside it", async () => {
  const copy = (updatedAt, ...marks) => ({ updatedAt, event: { format: 1 }, marks });
  const merged = async (here, brought) =>
    (await restored("documents", { "event/a": here }, { "event/a": brought }))["event/a"];
  expect(await merged(copy(9, "a"), copy(5, "a", "b"))).toEqual(copy(5, "a", "b"));
  expect(await merged(copy(5, "a", "b"), copy(9, "a"))).toEqual(copy(5, "a", "b"));
  expect(await merged(copy(5, "a", "b"), copy(9, "a", "c"))).toEqual({
    ...copy(9, "a", "c"),
    others: [copy(5, "a", "b")],
  });
});
