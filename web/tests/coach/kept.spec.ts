import { readFileSync } from "node:fs";
import { button, discs, open, store } from "../play/games.ts";
import { doubleTap, expect, expectAccessible, playMoves, say, test } from "../support";
import { fillDisk, link, paths } from "./games.ts";

/** Its lines are f5d6c3 and f5f6, and it stands after f5d6. */
const TIGER = "./#/analysis/0123456789abcdef";

test.beforeEach(async ({ page }) => {
  await open(page);
  const { documents } = JSON.parse(readFileSync(new URL("analysis-v1.json", import.meta.url), "utf8"));
  await store(page, { documents, settings: [["analysis-scores", false]] });
  await page.reload();
});

test("two tabs on one kept analysis both keep their moves", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(TIGER), other.goto(TIGER)]);
  await other.locator("[data-path=f5f6]").click();
  await playMoves(page, "c5");
  await playMoves(other, "e6");
  await playMoves(page, "f4");
  const all = expect.arrayContaining(["f5d6c3", "f5d6c5f4", "f5f6e6"]);
  await expect.poll(() => paths(other)).toEqual(all);
  await expect(other.locator("[data-path=f5f6e6]")).toHaveAttribute("aria-current", "true");
  await page.reload();
  await expect.poll(() => paths(page)).toEqual(all);
});

test("Undo brings a deleted line back beside the moves that were played since", async ({ page }) => {
  for (const address of ["./#/analysis?moves=f5d6c3&also=f5f6&at=f5d6", TIGER]) {
    await page.goto(address);
    await expect(page.locator("[data-path=f5d6]")).toHaveAttribute("aria-current", "true");
    await button(page, "analysis-prune").click();
    await playMoves(page, "f4e3");
    await page.locator(".toast").getByText(say("en", "app-undo")).click();
    await expect.poll(() => paths(page)).toEqual(["f5", "f5d6", "f5f6", "f5f4", "f5f4e3", "f5d6c3"]);
  }
});

test("kept analyses are found from My games, renamed, and kept once by a double tap", async ({ page }) => {
  await link(page, "nav-games").click();
  await page.getByRole("link", { name: say("en", "games-analyses") }).click();
  await button(page, "analysis-rename.named", "en", { name: "Tiger" }).click();
  await page.getByRole("textbox").fill("ببر");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectAccessible(page);

  await page.goto("./#/analysis?moves=c4");
  await button(page, "analysis-keep").click();
  await doubleTap(button(page.getByRole("dialog"), "analysis-keep"));
  await link(page, "analysis-shelf").click();
  await page.reload();
  await expect(page.locator(".kept-study bdi")).toHaveText([say("en", "analysis-unnamed"), "ببر"]);
});

test("on a full disk nothing says that an analysis is kept", async ({ page }) => {
  await page.goto("./#/analysis?moves=c4");
  await button(page, "analysis-keep").click();
  await fillDisk(page);
  await button(page.getByRole("dialog"), "analysis-keep").click();
  await expect(page.locator(".toast")).toHaveText(say("en", "app-storage-full"));
  await button(page, "analysis-rename").click();
  await expect(page.getByRole("dialog")).toContainText(say("en", "app-storage-full"));
});

test("Back leaves the editor, and from a set-up position returns to the lines before it", async ({
  page,
}) => {
  await page.goto("./#/analysis?moves=f5d6");
  await button(page, "analysis-edit").click();
  await button(page, "analysis-clear").click();
  await page.goBack();
  await expect.poll(() => paths(page)).toEqual(["f5", "f5d6"]);

  await button(page, "analysis-edit").click();
  await button(page, "analysis-restart", "en", { size: 6 }).click();
  await expect(discs(page)).toHaveCount(4);
  await button(page, "analysis-done").click();
  await expect(page).toHaveURL(/size=6/);
  await page.goBack();
  await expect.poll(() => paths(page)).toEqual(["f5", "f5d6"]);
});
