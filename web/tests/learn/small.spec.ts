import { ENDING, expectInReach, link } from "../coach/games.ts";
import { button } from "../play/games.ts";
import { expect, playMoves, test } from "../support";
import { mainButton } from "./course.ts";

const PHONES = [
  ["fa", 360, 560, "100%"],
  ["en", 320, 568, "100%"],
  ["fa", 360, 640, "150%"],
];

for (const [language, width, height, text] of PHONES) {
  test.describe(`${language} at ${width}x${height} with text at ${text}`, () => {
    test.use({ locale: language, viewport: { width, height } });

    test("lessons, reviews and the analysis board keep their main buttons in reach", async ({ page }) => {
      const control = (id, within = page) => button(within, id, language);
      const expectFits = async (...buttons) => {
        await page.evaluate(() => scrollTo(0, 0));
        for (const one of buttons) await expectInReach(one);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      };
      await page.goto("./#/learn/wedges?step=6");
      await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), text);
      await playMoves(page, "a1");
      await expectFits(mainButton(page));

      await page.goto(`./#/review?${new URLSearchParams({ setup: ENDING, moves: "e5f6f1", move: "1" })}`);
      const again = control("review-try-again", page.locator(".verdict, .retry"));
      await expectFits(control("review-next"), again);
      await again.click();
      await playMoves(page, "e5");
      await expectFits(again);

      await page.goto(`./#/analysis?${new URLSearchParams({ setup: ENDING })}`);
      await page.locator(".best-line-moves button").first().waitFor();
      await expectFits(
        control("analysis-last"),
        control("analysis-play"),
        link(page, "analysis-shelf", language),
      );
      await control("analysis-edit").click();
      await expectFits(control("analysis-done"), control("app-cancel"));
    });
  });
}
