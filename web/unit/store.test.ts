import { afterEach, expect, test, vi } from "vitest";
import { openStore } from "@/storage/store";
import { storageProblem } from "@/storage/trouble";

const disk = vi.hoisted(() => ({ values: new Map(), isDown: false }));

vi.mock("@/storage/database", () => ({
  isFull: () => false,
  async transact(_name, _mode, work) {
    if (disk.isDown) throw new DOMException("lost", "UnknownError");
    return work({
      get: async (key) => disk.values.get(key),
      put: (value, key) => disk.values.set(key, value),
    });
  },
}));

afterEach(() => vi.useRealTimers());

test("an update made while the disk cannot be read is applied to the stored value, once", async () => {
  vi.useFakeTimers();
  const store = openStore("documents");
  const addOne = () => store.update("solved", (old) => (old ?? 0) + 1);
  await store.put("solved", 40);
  disk.isDown = true;
  expect([await addOne(), await addOne()]).toEqual([false, false]);
  expect(storageProblem.value).toBe("blocked");
  disk.isDown = false;
  await vi.runAllTimersAsync();
  expect(disk.values.get("solved")).toBe(42);
  expect(await store.get("solved")).toBe(42);
  expect(storageProblem.value).toBe(null);
});

test("a value that was worked out from a failed read replaces nothing", async () => {
  vi.useFakeTimers();
  const store = openStore("documents");
  await store.put("rating", 1004);
  disk.isDown = true;
  await store.put("rating", (await store.get("rating")) ?? 720);
  await store.put("new", 1);
  await store.put("new", 2);
  expect(await store.get("rating")).toBe(720);
  disk.isDown = false;
  await vi.runAllTimersAsync();
  expect([disk.values.get("rating"), disk.values.get("new")]).toEqual([1004, 2]);
  await store.put("rating", 1010);
  expect(disk.values.get("rating")).toBe(1010);
});
