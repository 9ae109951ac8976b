import { ending, expectInReach, openGame } from "../coach/games.ts";
import { expect, playMoves, say, square, test } from "../support";
import * as play from "./games.ts";

/** The words of the tabs, tools and counters that do not fit their place. */
function cutLabels() {
  const labels = document.querySelectorAll(".nav-item, .tool, .button, .counter-words > *");
  return [...labels]
    .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 4)
    .map((one) => one.textContent);
}

for (const [language, width, height, text] of [
  ["en", 360, 640, "100%"],
  ["fa", 360, 560, "100%"],
  ["en", 320, 568, "100%"],
  ["fa", 360, 640, "200%"],
]) {
  test.describe(`${language}, ${width}x${height}, text at ${text}`, () => {
    test.use({ locale: language, viewport: { width, height } });

    test("the buttons stay in reach through a hint, an offer, a resignation and a toast", async ({
      page,
    }) => {
      const button = (id) => play.button(page, id, language);
      const expectReach = async (...ids) => {
        await page.evaluate(() => scrollTo(0, 0));
        for (const id of ids) await expectInReach(button(id));
        expect(await page.evaluate(cutLabels)).toEqual([]);
      };
      await openGame(page, ending(""), [["coach-on", true]]);
      await expect(page.locator("html")).toHaveAttribute("data-coach", "on");
      await page.evaluate(`document.documentElement.style.fontSize = "${text}"`);
      for (let step = 0; step < 3; step++) await page.keyboard.press("KeyH");
      await expectReach("coach-show", "play-new");
      await playMoves(page, "e5");
      await expectReach("coach-take-back", "coach-play-on");
      await page.keyboard.press("KeyU");
      await button("play-menu").click();
      await page.getByRole("button", { name: say(language, "play-resign") }).click();
      await expectReach("play-rematch", "play-new");

      await page.goto("./#/game?size=8&moves=f5d6&v=1");
      await button("games-save").click();
      await expect(page.locator(".toast")).toBeVisible();
      await button("games-step.next").waitFor();
      const [toast, tools] = [
        await page.locator(".toast").boundingBox(),
        await page.locator(".toolbar").boundingBox(),
      ];
      expect(toast.y + toast.height).toBeLessThan(tools.y);
      await expectReach("games-step.next");
    });
  });
}

/** The least contrast of a stable mark with any shade of the disc under it. */
function leastContrast() {
  const light = (color) => {
    const [r, g, b] = color.match(/\d+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratios = [...document.querySelectorAll(".stable-sign")].flatMap((sign) => {
    const mark = light(getComputedStyle(sign).borderTopColor);
    const face = getComputedStyle(sign.parentElement.querySelector(".disc")).backgroundImage;
    return face.match(/rgb\(.*?\)/g).map((shade) => Math.max(mark / light(shade), light(shade) / mark));
  });
  return Math.min(...ratios);
}

test("at the end every disc is marked stable, in a colour that shows on each theme", async ({ page }) => {
  await openGame(page, play.savedGame(play.PERFECT_6.slice(0, -2), { size: 6 }), [["show-stable", true]]);
  await playMoves(page, "f1");
  await expect(page.locator(".stable-sign")).toHaveCount(36);
  for (const theme of ["classic", "tile", "walnut", "green"]) {
    await page.evaluate(`document.documentElement.dataset.discs = "${theme}"`);
    expect(await page.evaluate(leastContrast), theme).toBeGreaterThanOrEqual(3);
  }
});

test.describe("with a screen reader", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("the move list has sides and passes, and Rematch is announced and leads to the board", async ({
    page,
  }) => {
    await play.openSaved(page, play.TO_A_PASS);
    const moves = page.getByRole("region", { name: "Moves" }).getByRole("listitem");
    await expect(moves.first()).toHaveText("1 Black e6");
    await expect(moves.last()).toHaveText("Black pass");

    await play.button(page, "play-menu").click();
    await page.getByRole("button", { name: "White resigns" }).click();
    await play.button(page, "play-rematch").press("Enter");
    await expect(play.announced(page)).toContainText("New game for two players.");
    await expect(square(page, "d3")).toBeFocused();
    await expect(square(page, "d3")).toHaveAttribute("data-legal");
  });
});
