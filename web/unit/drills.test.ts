import { beforeEach, expect, test, vi } from "vitest";
import { RUN_MS, Runner } from "@/features/puzzles/runner";
import { recordFirstGo } from "@/progress/puzzles";

const disk = vi.hoisted(() => new Map());
vi.mock("@/storage/stores", () => ({
  stores: {
    documents: {
      get: async (key) => disk.get(key),
      update: async (key, change) => disk.set(key, change(disk.get(key))),
    },
  },
}));
vi.mock("@/storage/settings", () => ({ setting: () => ({}) }));
vi.mock("@/i18n/format", () => ({}));
vi.mock("@/api/call", () => ({
  call: async (_, { rating, solved }) => {
    const before = rating ?? { points: 800, tried: 0 };
    return { before, after: { points: before.points + (solved ? 50 : -20), tried: before.tried + 1 } };
  },
}));

beforeEach(() => {
  disk.clear();
  const tab = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => tab.get(key),
    setItem: (key, text) => tab.set(key, text),
  });
  vi.useFakeTimers({ toFake: ["performance"] });
});

test("two tabs that rate at the same moment both count, but one puzzle counts once", async () => {
  const changes = await Promise.all([
    recordFirstGo("a", true),
    recordFirstGo("b", false),
    recordFirstGo("a", true),
  ]);
  expect(changes).toEqual([50, -20, null]);
  expect(disk.get("learn/rating")).toMatchObject({ points: 830, tried: 2 });
});

const puzzle = { id: "p", position: "" };

function started() {
  const runner = new Runner();
  runner.begin();
  runner.go();
  return runner;
}

test("a run's clock stands in a pause, and a reload finds it as it was left", () => {
  const runner = started();
  vi.advanceTimersByTime(7000);
  runner.pause();
  runner.go();
  vi.advanceTimersByTime(60_000);
  expect(runner.answer(puzzle, true)).toBe(false);
  const reloaded = new Runner();
  expect(reloaded.isPaused.value).toBe(true);
  expect(reloaded.run.value).toMatchObject({ left: RUN_MS - 7000, solved: 0 });
});

test("an answer counts once, and not after the time is up", () => {
  const runner = started();
  expect([runner.answer(puzzle, true), runner.answer(puzzle, true)]).toEqual([true, false]);
  runner.go();
  vi.advanceTimersByTime(RUN_MS + 1);
  expect(runner.answer(puzzle, true)).toBe(false);
  expect([runner.isOver.value, runner.run.value.solved]).toEqual([true, 1]);
});
