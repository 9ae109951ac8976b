import { readFileSync } from "node:fs";
import { button, discs, open, store } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, square, test } from "../support";
import { cell, ENDING, expectInReach, link, marked, paths, SCREENS } from "./games.ts";

const current = (page) => page.locator(".variations-tree [aria-current=true]");

for (const [language, viewport] of SCREENS) {
  test.describe(`${language} at ${viewport.width}`, () => {
    test.use({ locale: language, viewport });
    const press = (page, id) => button(page, id, language).click();

    test("every legal square gets its exact score, and the best line can be walked @both", async ({
      page,
    }) => {
      await page.goto(`./#/analysis?${new URLSearchParams({ setup: ENDING })}`);
      await expect(cell(page, "f1")).toContainText(`+${(6).toLocaleString(language)}`);
      await expect(cell(page, "e5")).toContainText(`−${(8).toLocaleString(language)}`);
      await expect(page.locator(".best-line")).toContainText(say(language, "analysis-exact"));
      await expectInReach(button(page, "analysis-play", language));
      await expectAccessible(page);
      await page.locator(".best-line-moves button").last().click();
      const side = say(language, "side-black");
      await expect(page.locator(".best-line")).toContainText(
        say(language, "analysis-over", { side, lead: 6 }),
      );
    });

    test("variations are walked, promoted, kept and found again", async ({ page }) => {
      await page.goto("./#/analysis");
      await press(page, "analysis-scores");
      await playMoves(page, "f5d6c3");
      await press(page, "analysis-previous");
      await press(page, "analysis-previous");
      await playMoves(page, "f6e6");
      await expect.poll(() => paths(page, ".variation")).toEqual(["f5f6", "f5f6e6"]);
      await press(page, "analysis-promote");
      await expect.poll(() => paths(page, ".variation")).toEqual(["f5d6", "f5d6c3"]);
      await expect(page).toHaveURL(/moves=f5f6e6&also=f5d6c3/);
      await page.reload();
      await expect(current(page)).toHaveAttribute("data-path", "f5f6e6");

      await press(page, "analysis-keep");
      await page.getByRole("textbox").fill("<b>Diagonal</b>");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("heading", { level: 2, name: "<b>Diagonal</b>" })).toBeVisible();
      await playMoves(page, "f4");
      await page.locator("[data-path=f5d6c3]").click();
      await press(page, "analysis-prune");
      await expect(current(page)).toHaveAttribute("data-path", "f5d6");

      await page.goto("./#/analysis?size=6");
      await link(page, "analysis-shelf", language).click();
      await page.getByRole("link", { name: "<b>Diagonal</b>" }).click();
      await page.reload();
      await expect.poll(() => paths(page)).toEqual(["f5", "f5f6", "f5d6", "f5f6e6", "f5f6e6f4"]);
    });

    test("a position is set up, and played from", async ({ page }) => {
      await page.goto("./#/analysis");
      await press(page, "analysis-edit");
      await page.getByRole("textbox").fill("XO?");
      await expect(page.getByText(say(language, "analysis-text.bad"))).toBeVisible();
      await page.getByRole("textbox").fill(ENDING.replace("O", "-"));
      await expect(discs(page)).toHaveCount(32);
      await page
        .getByRole("radio", { name: say(language, "side-white") })
        .first()
        .check();
      await square(page, "a1").click();
      await expect(page.getByRole("textbox")).toHaveValue(ENDING);
      await press(page, "analysis-done");
      await expect(marked(page, "label")).toHaveCount(2);

      await press(page, "analysis-play");
      await press(page, "analysis-play.start");
      await expect(page).toHaveURL(/#\/play/);
      await playMoves(page, "f1f6");
      await expect(page.locator(".result")).toBeVisible();
    });
  });
}

test("the scores deepen while one watches, and the explorer is beside them", async ({ page }) => {
  await page.goto("./#/analysis?moves=f5");
  await expect(marked(page, "label")).toHaveCount(3);
  await expect(page.locator(".best-line .chip")).toHaveText(/Depth \d/);
  const first = await page.locator(".best-line .chip").textContent();
  await expect(async () => {
    if (await button(page, "analysis-deeper").isVisible()) await button(page, "analysis-deeper").click();
    await expect(page.locator(".best-line .chip")).not.toHaveText(first, { timeout: 500 });
  }).toPass();
  await expect(page.getByRole("region", { name: say("en", "explorer-title") })).toBeVisible();
});

test("an analysis that version 1 kept still opens, and a broken link says what is wrong", async ({
  page,
}) => {
  await open(page);
  await store(page, JSON.parse(readFileSync(new URL("analysis-v1.json", import.meta.url), "utf8")));
  await page.goto("./#/analysis/0123456789abcdef");
  await expect.poll(() => paths(page)).toEqual(["f5", "f5d6", "f5f6", "f5d6c3"]);
  await page.goto("./#/analysis?size=8&start=standard&moves=f5d6c3&also=f5f6&at=f5f6");
  await expect(current(page)).toHaveAttribute("data-path", "f5f6");
  await page.goto("./#/analysis?moves=f5a1");
  await expect(page.locator("main").getByRole("alert")).toContainText("move 2");
  await button(page, "analysis-new").click();
  await expect(discs(page)).toHaveCount(4);
});
