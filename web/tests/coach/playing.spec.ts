import { against, button, messages, open, savedGame, store } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, test } from "../support";
import { CLUB_VOICE, cell, ending, expectInReach, link, marked, openGame, SCREENS } from "./games.ts";

async function openCoached(page, game = ending(""), voice = [CLUB_VOICE]) {
  await openGame(page, game, [["coach-on", true], ...voice]);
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

test.describe("a beginner", () => {
  test.use({ viewport: { width: 360, height: 560 } });

  test("is shown the square, told a rule, and hears no coordinate or count", async ({ page }) => {
    await openCoached(page, ending(""), []);
    await playMoves(page, "e5");
    const offer = page.getByRole("region", { name: say("en", "coach-offer") });
    await expect(offer).toContainText(`${say("en", "plain-ignores-threat")} ${say("en", "habit-corner")}`);
    await expect(offer).not.toContainText(/\d/);
    await expect(cell(page, "f6").locator(".mark-label")).toHaveText("▲");
    await expect(cell(page, "f1").locator(".mark-label")).toHaveText("★");
    await expectInReach(button(page, "coach-take-back"));
  });

  // White's a6 throws a win away by the order of two moves, which only a club player is stopped for.
  for (const [voice, offers] of [
    [[], 0],
    [[CLUB_VOICE], 1],
  ]) {
    test(`is stopped only for what can be seen: ${offers} offers`, async ({ page }) => {
      const setup = "OOOOOOOOXOOXOXXXXXOXXXXX-XXXXX-XXXXX O";
      const game = { size: 6, start: "standard", setup, moves: "" };
      await openCoached(
        page,
        ending("", { game, players: { black: { level: 1 }, white: { me: true } } }),
        voice,
      );
      await playMoves(page, "a6");
      await expect(offers ? button(page, "coach-take-back") : page.locator(".result")).toBeVisible();
    });
  }
});

test.describe("a newcomer", () => {
  test.use({ isNewcomer: true });
  const coach = (page) => page.locator("html[data-coach=on]");

  test("has the coach from the first move on, and not in the first screen", async ({ page }) => {
    const scripts = [];
    page.on("request", (request) => scripts.push(request.url()));
    await open(page);
    await expect(page.locator("[data-legal]")).toHaveCount(4);
    expect(scripts.filter((url) => /CoachPanel|plain|reasons/.test(url))).toEqual([]);
    await playMoves(page, "f5");
    await expect(coach(page)).toHaveCount(1);
  });

  test("keeps it after importing games", async ({ page }) => {
    const result = { winner: "white", reason: "resign", score: null };
    const imported = ["a", "b", "c"].map((id) => [id, savedGame("f5", { id, result, source: "import" })]);
    await open(page);
    await store(page, { games: imported });
    await playMoves(page, "f5");
    await expect(page.locator("[data-disc=white]")).toHaveCount(3);
    await expect(coach(page)).toHaveCount(1);
  });

  test("no longer has it after three games", async ({ page }) => {
    const result = { winner: "white", reason: "resign", score: null };
    const finished = ["a", "b", "c"].map((id) => [id, savedGame("f5", { id, result, ...against(1) })]);
    await open(page);
    await store(page, { games: finished });
    await page.goto("./#/settings");
    await expect(page.getByRole("switch", { name: say("en", "coach-switch") })).not.toBeChecked();
  });
});
