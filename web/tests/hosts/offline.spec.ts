import { link } from "../coach/games.ts";
import { doneStops, mainButton, middleGameMove, panel } from "../learn/course.ts";
import * as play from "../play/games.ts";
import { expect, playMoves, say, square } from "../support";
import { nativeScores } from "../support/native.ts";
import { expectReady, test } from "./host.ts";

async function solvePuzzle(page) {
  await panel(page, "asking").waitFor();
  const side = (await page.locator("main .board").getAttribute("data-turn")) === "black" ? "X" : "O";
  while (!(await panel(page, "solved").isVisible())) {
    const discs = await page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.dataset.disc));
    const cells = discs.map((disc) => ({ black: "X", white: "O" })[disc] ?? "-").join("");
    const game = { size: 8, start: "standard", setup: `${cells} ${side}`, moves: "" };
    const best = middleGameMove(cells) ?? (await nativeScores(game))[0].square;
    await playMoves(page, best);
    await expect(square(page, best)).not.toHaveAttribute("data-disc", "none");
    await panel(page, "asking").or(panel(page, "solved")).waitFor();
  }
}

test("offline after one visit: a game, its review, a lesson and a puzzle @site", async ({
  page,
  context,
  host,
}) => {
  test.slow();
  await play.open(page);
  await expectReady(page);
  host.stop();
  await context.setOffline(true);
  await page.reload();

  await play.newGame(page, ["Level 10, Simorgh", "6×6"]);
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await play.playToTheEnd(page);
  const moves = (await play.discs(page).count()) - 4;
  await link(page, "review-open").click();
  await expect(page.locator(".overview-sides")).toBeVisible({ timeout: 300_000 });
  await expect(page.locator(".graded-moves button")).toHaveCount(moves);

  await page.goto("./#/learn/passing");
  await playMoves(page, "a4");
  await panel(page, "solved").waitFor();
  await mainButton(page).click();
  await page.getByRole("button", { name: "Black", exact: true }).click();
  await panel(page, "solved").waitFor();
  await mainButton(page).click();
  await page.goto("./#/learn");
  await expect(doneStops(page)).toContainText("Passing");
  await page.waitForFunction("[...document.images].every((image) => image.naturalWidth > 0)");

  await page.goto("./#/puzzles");
  await link(page, "puzzles-start").click();
  await solvePuzzle(page);
  await expect(page.locator("main")).toContainText(say("en", "puzzles-solved"));
  for (const drill of ["counting", "ending", "run"]) {
    await page.goto(`./#/puzzles/${drill}`);
    if (drill === "run") await page.getByRole("button", { name: say("en", "puzzles-start") }).click();
    await panel(page, "asking").waitFor();
  }

  await page.getByRole("button", { name: "فارسی" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fa");
  await page.goto("./#/settings");
  await expect(page.locator(".disc-themes")).toBeVisible();
  await expect.poll(() => play.stored(page, "settings")).toHaveProperty("language", "fa");
  await page.reload();
  await expect(page.locator("main")).toContainText(say("fa", "offline-ready"));
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the site and the server give every move the same exact score @site", async ({ page }) => {
  for (const [size, moves] of [
    [8, play.BLOCKED_8.slice(0, 90)],
    [8, play.BLOCKED_8.slice(0, 96)],
    [6, play.PERFECT_6.slice(0, 30)],
  ]) {
    await page.goto("about:blank");
    await page.goto(`./#/analysis?size=${size}&moves=${moves}`);
    const rested = page.locator(".best-line[data-working=false]");
    // On a busy machine the search pauses before it is exact.
    await expect(async () => {
      for (const deeper of await play.button(rested, "analysis-deeper").all()) await deeper.click();
      await expect(rested).toContainText(say("en", "analysis-exact"), { timeout: 2000 });
    }).toPass();
    for (const { square: name, score } of await nativeScores({ size, start: "standard", moves })) {
      await expect(square(page, name)).toHaveText(score > 0 ? `+${score}` : score < 0 ? `−${-score}` : "=");
    }
  }
});
