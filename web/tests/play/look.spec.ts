import { gzipSync } from "node:zlib";
import { expect, expectAccessible, playMoves, square, test } from "../support";
import * as play from "./games.ts";

for (const [locale, colorScheme] of [
  ["fa", "light"],
  ["en", "dark"],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test("the first screen is at most 150 KB gzipped, fonts included @both", async ({ page }) => {
      const bodies = [];
      // The cores and the weights come behind it.
      const isEngine = (response) => /\.wasm|\.bin$/.test(response.url());
      page.on("response", (response) => isEngine(response) || bodies.push(response.body()));
      await page.goto("./", { waitUntil: "networkidle" });
      await expect(play.legalSquares(page)).toHaveCount(4);
      const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      console.log(`first screen, ${locale}: ${bytes} bytes gzipped`);
      expect(await page.evaluate("[...document.fonts].map((font) => font.status)")).toEqual([
        "loaded",
        "loaded",
      ]);
      expect(bytes).toBeLessThanOrEqual(150_000);
    });

    test("a phone needs no scrolling, the board stays put, and axe finds nothing", async ({ page }) => {
      await page.goto("./", { waitUntil: "networkidle" });
      await expect(play.legalSquares(page)).toHaveCount(4);
      const board = await page.locator(".board").boundingBox();
      expect(board.width).toBeGreaterThanOrEqual(340);
      const expectSteady = async () => {
        expect(await page.locator(".board").boundingBox()).toEqual(board);
        const size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
        expect(await page.evaluate(size)).toEqual([360, 640]);
      };
      await expectSteady();
      await expectAccessible(page);
      await square(page, "c3").click();
      await expect(page.locator(".mark-cross")).toBeVisible();
      await expectSteady();
      await playMoves(page, "f5");
      await expect(play.discs(page)).toHaveCount(6);
      await expectSteady();

      await play.button(page, "play-new", locale).click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await page.setViewportSize({ width: 1280, height: 800 });
      await expectAccessible(page);
      await page.goto("./#/settings");
      await expect(page.locator(".disc-themes")).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test.describe("in a browser that speaks neither language", () => {
  test.use({ locale: "de" });

  test("the page is Persian, and the switch and the theme's words survive a reload", async ({ page }) => {
    await play.openSaved(page, "f5");
    await expect(play.messages(page)).toContainText("نوبت سفید است.");
    await page.getByRole("button", { name: "English" }).click();
    await expect(play.messages(page)).toContainText("White to move.");
    await play.button(page, "nav-more").click();
    await page.getByRole("dialog").getByRole("link", { name: "Settings" }).click();
    await page.getByRole("radio", { name: "Black and green" }).check();
    await page.getByRole("button", { name: "Turn sound off" }).click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await playMoves(page, "d6c3");
    await expect.poll(() => play.storedMoves(page)).toEqual(["f5d6c3"]);
    await page.reload();
    await expect(play.messages(page)).toContainText("Green to move.");
    await expect(page.getByRole("button", { name: "Turn sound on" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  });
});

test("a link to nowhere leads back to the game", async ({ page }) => {
  await page.goto("./#/constructor/%E0");
  await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Play" }).click();
  await expect(play.legalSquares(page)).toHaveCount(4);
});

test("a phone on its side shows the board, the counters and the buttons above the tabs", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await play.open(page);
  const tabs = await page.getByRole("navigation").boundingBox();
  for (const part of ["[role=grid]", ".counters", ".toolbar"]) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height, part).toBeLessThanOrEqual(tabs.y);
  }
});
