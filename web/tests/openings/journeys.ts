import { execFileSync } from "node:child_process";
import { link, marked } from "../coach/games.ts";
import { answer, mainButton, panel } from "../learn/course.ts";
import * as play from "../play/games.ts";
import { BINARY, expect, playMoves, say, square } from "../support/index.ts";

const DAY = 86_400_000;

export function bookMoves(moves) {
  return JSON.parse(execFileSync(BINARY, ["book", moves, "--json"], { encoding: "utf8" })).moves;
}

const lastMove = (page) => page.locator("main [data-square]:has(.last-dot)").getAttribute("data-square");

/** Plays Black's side of the Tiger without a fault, whether or not White deviates. */
async function playTiger(page) {
  for (const [before, move] of [
    ["", "f5"],
    ["f5", "c3"],
    ["f5d6c3", "c4"],
  ]) {
    await panel(page, "asking").waitFor();
    if (await page.getByText(say("en", "openings-ask.detour")).isVisible()) {
      await playMoves(page, bookMoves(before + (await lastMove(page)))[0].move);
      await panel(page, "answered").waitFor();
      await mainButton(page).click();
    }
    await playMoves(page, move);
  }
  await panel(page, "done").waitFor();
}

export async function learnSlipAndReturn(page) {
  await page.goto("./#/openings");
  await page.getByRole("searchbox").fill("ببر");
  await page.getByRole("link", { name: "Tiger 5 moves", exact: true }).click();
  await play.button(page, "openings-learn").click();
  await panel(page, "asking").waitFor();
  await expect(marked(page, "label")).toHaveAttribute("data-square", "f5");
  await playTiger(page);
  await play.button(page, "openings-from-memory").click();

  await playMoves(page, "f5");
  await expect(square(page, "c3")).toHaveAttribute("data-legal");
  await expect(marked(page, "label")).toHaveCount(0);
  await playMoves(page, "c7");
  const slip = say("en", "openings-slip", { move: "c3", loss: Math.round(lossOf("f5d6", "c7")) });
  await expect(answer(page, false)).toContainText(slip);
  // The coach's reason follows the book's move.
  await expect(answer(page, false)).not.toHaveText(slip);
  await play.button(page, "openings-retry").click();
  await playMoves(page, "c3c4");
  await expect(answer(page, true)).toContainText(say("en", "openings-again", { days: 1 }));
  await play.button(page, "openings-finish").click();
  await expect(page.getByText(say("en", "openings-all-done"))).toBeVisible();

  const intervals = [];
  for (let day = 1; intervals.length < 2; day += intervals.at(-1)) {
    await page.clock.setSystemTime(Date.now() + day * DAY);
    await page.goto("./#/openings/mine");
    await page.reload();
    await link(page, "openings-practise").click();
    await playTiger(page);
    await expect(answer(page, true)).toContainText(say("en", "openings-remembered"));
    intervals.push(Number((await answer(page, true).textContent()).match(/\d+/)?.[0] ?? 1));
  }
  expect(intervals[1]).toBeGreaterThan(intervals[0]);
}

function lossOf(moves, played) {
  const all = bookMoves(moves);
  const score = (name) => all.find(({ move }) => move === name).score;
  return score("c3") - score(played);
}

export async function playAndReviewDealtGame(page) {
  const mark = page.getByText(say("en", "play-even-start.count", { count: 8 }));
  await play.open(page);
  await play.button(page, "play-new").click();
  await page.getByRole("switch", { name: say("en", "play-even-start") }).check();
  await play.button(page, "play-start").click();
  await expect(play.discs(page)).toHaveCount(12);
  await expect(mark).toBeVisible();
  await expect(play.button(page, "play-undo")).toBeDisabled();
  await play.legalSquares(page).first().click();
  await expect(play.discs(page)).toHaveCount(14);
  await page.reload();
  await play.button(page, "play-undo").click();
  await expect(play.discs(page)).toHaveCount(12);
  await expect(play.button(page, "play-undo")).toBeDisabled();
  await play.button(page, "play-redo").click();
  await play.button(page, "play-menu").click();
  await page.getByRole("button", { name: say("en", "play-resign") }).click();

  await link(page, "review-open").click();
  await expect(page.locator(".overview-sides")).toBeVisible();
  const grades = await page
    .locator(".graded-moves button")
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  const dealt = grades.map((grade) => grade.endsWith(say("en", "coach-grade-dealt")));
  expect(dealt).toEqual([...Array(8).fill(true), false, false]);
  await page.goBack();
  await play.button(page, "play-rematch").click();
  await expect(play.discs(page)).toHaveCount(12);
  await expect(mark).toBeVisible();
}
