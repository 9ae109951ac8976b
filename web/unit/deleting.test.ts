import "./online/world.ts";
import { expect, test, vi } from "vitest";
import { deleteGames } from "@/features/games/changes";
import { claimName, claimSide, surveys } from "@/progress/sides";
import { games } from "@/storage/games";
import { stores } from "@/storage/stores";
import { toast } from "@/ui";
import { saved } from "./games.ts";

vi.mock("@/i18n", () => ({ t: (id) => id }));
vi.mock("@/ui", () => ({ toast: vi.fn() }));
vi.mock("@/app/router", () => ({}));

test("a deleted game takes its chosen side and its survey, and Undo brings them back", async () => {
  const keys = async () => (await stores.documents.entries()).map(([key]) => key).sort();
  await claimName("a", true);
  for (const id of ["a", "ab"]) {
    await games.put(id, saved(id, "f5"));
    await claimSide({ id }, "white");
    await surveys.put(`${id}/white`, { slips: [] });
  }
  const before = await keys();
  await deleteGames(["a"]);
  expect(await keys()).toEqual(["own/name/a", "own/side/ab", "surveys/ab/white"]);
  toast.mock.lastCall[1].run();
  await vi.waitFor(async () => expect(await games.get("a")).toBeDefined());
  expect(await keys()).toEqual(before);
});
