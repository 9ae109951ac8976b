import { expect, expectAccessible, playMoves, say, square, test } from "../support";
import * as play from "./games.ts";

const NOON = Date.UTC(2030, 0, 1, 12);
const times = (page) => page.getByRole("timer");
const at = (page, seconds) => page.clock.setFixedTime(NOON + 1000 * seconds);

async function startTimed(page, opponent, language = "en") {
  await at(page, 0);
  await play.open(page);
  await play.button(page, "play-new", language).click();
  await page.getByRole("radio", { name: say(language, opponent) }).check();
  await page.getByText(say(language, "play-option-clock"), { exact: true }).click();
  const choose = (id, index) =>
    page
      .getByRole("group", { name: say(language, id) })
      .getByRole("radio")
      .nth(index)
      .check();
  await choose("play-option-minutes", 1);
  await choose("play-option-increment", 1);
  await play.button(page, "play-start", language).click();
}

test("a pause, a reload, a second tab and another page neither lose nor gain time", async ({
  page,
  context,
}) => {
  await startTimed(page, "play-opponent-friend");
  await at(page, 100);
  await playMoves(page, "f5");
  await expect(times(page)).toHaveText(["1:02", "1:00"]);
  await at(page, 110);
  await playMoves(page, "d6");
  await expect(times(page)).toHaveText(["1:02", "0:52"]);

  await at(page, 115);
  const other = await context.newPage();
  await other.goto("./");
  await expect(times(other)).toHaveText(["0:57", "0:52"]);
  await page.keyboard.press("KeyP");
  await expect(other.locator(".paused")).toBeVisible();
  await other.close();
  await expect(play.legalSquares(page)).toHaveCount(0);
  await expectAccessible(page);

  await at(page, 1000);
  await page.keyboard.press("KeyP");
  await expect(square(page, "c3")).toHaveAttribute("data-legal");
  await at(page, 1007);
  await page.reload();
  await expect(page.locator(".paused")).toBeVisible();
  await at(page, 2000);
  await play.button(page, "clock-resume").click();
  await expect(times(page)).toHaveText(["0:50", "0:52"]);

  await at(page, 2003);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(times(page)).toHaveCount(0);
  await at(page, 3000);
  await page.goBack();
  await expect(page.locator(".paused")).toBeVisible();
  await expect(times(page)).toHaveText(["0:47", "0:52"]);
});

test("a player loses on time, and may play on without the clock", async ({ page }) => {
  const clock = { seconds: 60, increment: 0, left: { black: 800, white: 60_000 }, paused: true };
  await play.openSaved(page, "f5d6", { ...play.against(3), clock });
  await play.button(page, "clock-resume").click();
  await expect(page.locator(".result")).toContainText("Rabbit wins");
  await expect(play.announced(page)).toContainText("Black ran out of time.");
  await page.reload();
  await expect(page.locator(".result")).toContainText("Black ran out of time.");

  await play.button(page, "play-undo").click();
  await playMoves(page, "c3");
  await expect(play.discs(page)).toHaveCount(8);
  await expect(times(page)).toHaveCount(0);
});

test("the top level keeps to a clock that is shorter than its usual search", async ({ page }) => {
  const clock = { seconds: 60, increment: 0, left: { black: 60_000, white: 2400 }, paused: true };
  await play.openSaved(page, play.BLOCKED_8.slice(0, 22), { ...play.against(10), clock });
  await play.button(page, "clock-resume").click();
  await expect(play.discs(page)).toHaveCount(16);
  await expect(page.locator(".result")).toHaveCount(0);
});

test.describe("in Persian", () => {
  test.use({ locale: "fa" });

  test("a rematch has fresh clocks", async ({ page }) => {
    await startTimed(page, "play-opponent-computer", "fa");
    await playMoves(page, "f5");
    await expect(play.discs(page)).toHaveCount(6);
    await at(page, 63);
    await play.legalSquares(page).first().click();
    await expect(play.discs(page)).toHaveCount(6);
    await play.button(page, "play-rematch", "fa").click();
    await expect(times(page)).toHaveText([/۱:۰۰/, /۱:۰۰/]);
  });
});
