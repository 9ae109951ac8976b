import { button, messages } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, test } from "../support";
import { cell, ending, expectInReach, link, marked, openGame, SCREENS } from "./games.ts";

async function openCoached(page) {
  await openGame(page, ending(""), [["coach-on", true]]);
  await expect(page.locator("html")).toHaveAttribute("data-coach", "on");
}

for (const [language, viewport] of SCREENS) {
  test.describe(`${language} at ${viewport.width}`, () => {
    test.use({ locale: language, viewport });
    const press = (page, id) => button(page, id, language).click();

    test("a hint gives the idea, then the area, then the move", async ({ page }) => {
      await openCoached(page);
      await press(page, "play-hint");
      await expectInReach(button(page, "coach-hint-where", language));
      await expect(messages(page)).not.toContainText("f1");
      await expect(page.locator(".mark")).toHaveCount(0);

      await press(page, "coach-hint-where");
      await expect(marked(page, "fill")).toHaveCount(9);
      await expect(cell(page, "f1").locator(".mark-fill")).toBeVisible();

      await press(page, "coach-hint-which");
      await expect(marked(page, "ring")).toHaveAttribute("data-square", "f1");
      await expect(messages(page)).toContainText("f1");
      await expectInReach(button(page, "coach-show", language));
      await press(page, "coach-show");
      await expect(cell(page, "f1")).toHaveAttribute("data-disc", "black");
      await press(page, "coach-stop-showing");
      await expect(cell(page, "f1")).toHaveAttribute("data-disc", "none");
    });

    test("a serious mistake is explained, shown and taken back", async ({ page }) => {
      await openCoached(page);
      await playMoves(page, "e5");
      const offer = page.getByRole("region", { name: say(language, "coach-offer") });
      await expect(offer).toContainText("f1");
      await expect(marked(page, "ring").and(cell(page, "f1"))).toBeVisible();
      await expectInReach(button(page, "coach-take-back", language));
      await expectAccessible(page);

      // The glossary opens over the game, and the offer waits.
      await offer.getByRole("link").click();
      await expect(page.getByRole("dialog").getByRole("grid")).toBeVisible();
      await press(page, "app-close");

      await press(page, "coach-show");
      await expect(marked(page, "label").first()).toBeVisible();
      await press(page, "coach-take-back");
      await expect(offer).toBeHidden();
      await expect(cell(page, "e5")).toHaveAttribute("data-disc", "none");
      await playMoves(page, "f1f6");
      await expect(page.locator(".result")).toBeVisible();
    });
  });
}

test("the computer waits for the answer to the offer", async ({ page }) => {
  await openCoached(page);
  await playMoves(page, "e5");
  await expect(button(page, "coach-play-on")).toBeVisible();
  await expect(page.locator("[data-disc=none]")).toHaveCount(2);
  await button(page, "coach-play-on").click();
  await expect(page.locator("[data-disc=none]")).not.toHaveCount(2);
});

test("the coach is silent until it is switched on", async ({ page }) => {
  await openGame(page, ending(""));
  await playMoves(page, "e5");
  await expect(page.locator("[data-disc=none]")).toHaveCount(1);
  await page.goto("./#/settings");
  await page.getByRole("switch", { name: say("en", "coach-switch") }).check();
  await link(page, "nav-play").click();
  await expect(page.locator("html")).toHaveAttribute("data-coach", "on");
});
