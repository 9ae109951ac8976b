import { execFileSync } from "node:child_process";
import { BLOCKED_8, button, PERFECT_6, TO_A_PASS, WIPEOUT_8 } from "../play/games.ts";
import {
  BINARY,
  expect,
  expectAccessible,
  holdRequests,
  playMoves,
  say,
  test,
  withoutCore,
} from "../support";
import { CLUB_VOICE, cell, ending, expectInReach, link, marked, openGame, SCREENS } from "./games.ts";

const LOST = ending("e5f6f1", {
  result: { winner: "white", reason: "board", score: { black: 14, white: 22 } },
});
const verdict = (page) => page.locator(".verdict");
const moves = (page) => page.locator(".graded-moves button");

for (const [language, viewport] of SCREENS) {
  test.describe(`${language} at ${viewport.width}`, () => {
    test.use({ locale: language, viewport });

    test("a finished game is reviewed, and its mistake tried again @both", async ({ page }) => {
      await openGame(page, LOST, [CLUB_VOICE]);
      await link(page, "review-open", language).click();
      await expect(page.locator(".moment")).toHaveCount(1);
      await expect(page.locator(".overview [data-side=black]")).toContainText(
        language === "en" ? "17%" : "۱۷٪",
      );
      await expectAccessible(page);

      await page.locator(".moment > button").first().click();
      await expect(verdict(page)).toContainText(say(language, "coach-grade-blunder"));
      await expect(verdict(page)).toContainText(say(language, "coach-loss", { loss: 14, exact: "yes" }));
      await expect(marked(page, "ring").and(cell(page, "f1"))).toBeVisible();
      await button(page, "coach-show-best", language, { best: "f1" }).click();
      await expect(marked(page, "label")).toHaveCount(3);

      await verdict(page)
        .getByRole("button", { name: say(language, "review-try-again") })
        .click();
      await expect(page.locator(".mark")).toHaveCount(0);
      await playMoves(page, "e5");
      const again = page.locator(".retry").getByRole("button", { name: say(language, "review-try-again") });
      await expectInReach(again);
      await expect(page.locator(".retry")).not.toContainText("f1");
      await again.click();
      await playMoves(page, "f1");
      await expect(page.getByRole("status")).toContainText(say(language, "review-retry-right"));
    });
  });
}

test("the graph fills in as results come, and a tap on it goes to that move", async ({ page }) => {
  await withoutCore(page);
  const release = await holdRequests(page, "**/api/call", (sent) => {
    const { request } = sent.postDataJSON();
    return request.kind === "judge" && request.game.moves.length > 8;
  });
  await page.goto(`./#/review?size=6&moves=${PERFECT_6}`);
  await expect(page.getByText(say("en", "review-progress", { done: 4, total: 32 }))).toBeVisible();
  await expect(page.locator(".graph-white")).toHaveAttribute("width", "12.5");
  release();
  await expect(page.locator(".graph-white")).toHaveAttribute("width", "100");

  const { width } = await page.getByRole("slider").boundingBox();
  await page.getByRole("slider").click({ position: { x: 0.75 * width, y: 10 } });
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 24: White ahead by 4");
  await expect(verdict(page)).toContainText(/Best|Forced/);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("24");
});

test("passes and wipe-outs are put down to the right side", async ({ page }) => {
  await page.goto(`./#/review?moves=${TO_A_PASS}c3`);
  await expect(moves(page).nth(15)).toHaveAccessibleName(/Move 16, White f8/);
  await expect(moves(page).nth(16)).toHaveAccessibleName(/Move 17, White c3/);

  await page.goto(`./#/review?moves=${WIPEOUT_8}&move=8`);
  await expect(verdict(page)).toContainText("Put yourself in White’s place. Now your opponent can take all");
  await page.getByRole("radio", { name: say("en", "coach-voice.club") }).check();
  await expect(verdict(page)).toContainText(/turns a win by about \d+ into a loss by about 64/);
  await expect(verdict(page)).toContainText("f5 lets Black take every one of White’s discs");
  await button(page, "review-next").click();
  await expect(verdict(page)).toContainText("c5 takes every one of White’s discs and ends the game.");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 9: Black ahead by 64");
});

test("a review shows the result, the move's number, the counts, the passes and the graph's scale", async ({
  page,
}) => {
  await page.goto(`./#/review?moves=${TO_A_PASS}c3&move=16`);
  await expect(page.locator(".review-counts")).toHaveText(/Move 16 of 17.*Black Pass.*Black17.*White3/);
  await expect(page.locator(".graded-moves li").nth(16)).toHaveText("Black Pass");
  await expect(page.locator(".graph-scale")).toHaveText("+20+20");
  await page.goto(`./#/review?moves=${WIPEOUT_8}`);
  await expect(page.locator(".overview-result")).toHaveText(/Black won.*13.*0/);
  await openGame(page, ending("e5", { result: { winner: "white", reason: "resign", score: null } }));
  await link(page, "review-open").click();
  await expect(page.locator(".overview-result")).toContainText("won by resignation");
});

test("a review is the command's, after every reload and wherever it is opened @both", async ({ page }) => {
  const game = BLOCKED_8.slice(0, 60);
  const report = JSON.parse(execFileSync(BINARY, ["review", game, "--json"], { encoding: "utf8" }));
  const labels = report.moves.map(({ number, move, grade, loss }) => {
    const isFault = ["inaccuracy", "mistake", "blunder"].includes(grade);
    const cost = isFault ? `.* (${Math.floor(loss)} disc|into a loss)` : "$";
    return expect.stringMatching(
      `^Move ${number}, \\w+ ${move}, ${say("en", `coach-grade-${grade}`)}${cost}`,
    );
  });
  // The move on show is judged first, so each visit asks in another order.
  for (const move of [0, 23]) {
    await page.goto(`./#/review?moves=${game}&move=${move}`);
    await page.reload();
    const { black, white } = report.accuracy;
    await expect(page.locator(".overview-side > b")).toHaveText([`${black}%`, `${white}%`]);
    expect(await moves(page).evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")))).toEqual(
      labels,
    );
    await expect(page.locator(".moment-head > b")).toHaveText(report.moments.map((at) => `Move ${at}`));
  }
});

test("a better move that is not the best is accepted, in a review and in My mistakes", async ({ page }) => {
  const game = { size: 6, start: "standard", setup: "OXXXXOOXXXOOOXXXXOOXOXXOOOOOOO-XX--- X", moves: "e6" };
  await openGame(page, { ...LOST, game });
  await page.goto(`./#/review/${LOST.id}`);
  await button(page.locator(".moment"), "review-try-again").click();
  await playMoves(page, "a6");
  await expect(page.locator(".retry .note-good")).toContainText(say("en", "plain-retry-better"));
  await page.goto("./#/puzzles/mistakes");
  await playMoves(page, "a6");
  await expect(page.locator(".exercise-answer[data-right=true]")).toContainText(
    "wins by only 8, and another move wins by 12",
  );
});

test("a broken link says what is wrong", async ({ page }) => {
  await page.goto("./#/review?moves=f5a1");
  await expect(page.locator("main").getByRole("alert")).toContainText("move 2");
  await expect(button(page, "app-retry")).toHaveCount(0);
  await page.goto("./#/review/nothing");
  await expect(page.getByText(say("en", "review-not-found"))).toBeVisible();
});

test("a reviewed mistake comes back as a puzzle, at growing intervals", async ({ page }) => {
  const start = Date.now();
  await openGame(page, LOST);
  await link(page, "review-open").click();
  await expect(page.locator(".moment")).toHaveCount(1);
  await page.evaluate(() => location.assign("#/progress"));
  await expect(page.getByText(say("en", "mistakes-due", { count: 1 }))).toBeVisible();

  for (const [day, wait] of [
    [0, 1],
    [1, 3],
  ]) {
    await page.clock.setFixedTime(start + day * 86_400_000);
    await page.goto("./#/puzzles");
    await page.getByText(say("en", "mistakes-due", { count: 1 })).click();
    await playMoves(page, "f1");
    await expect(page.locator(".exercise")).toContainText(say("en", "mistakes-again", { days: wait }));
    await button(page, "mistakes-next").click();
    await expect(page.getByText(say("en", "mistakes-all-done.advice", { days: wait }))).toBeVisible();
  }
});

test("a review ends in a lesson, with a habit and a way to practise it", async ({ page }) => {
  await openGame(page, LOST);
  await link(page, "review-open").click();
  const lesson = page.getByRole("region", { name: say("en", "review-takeaway") });
  await expect(lesson).toContainText(say("en", "plain-takeaway-threw"));
  await expect(lesson).toContainText(say("en", "habit-corner"));
  await expect(link(lesson, "review-takeaway-puzzles")).toHaveAttribute("href", /theme=corner$/);
  await lesson.getByRole("link", { name: /^Lesson: / }).click();
  await expect(page).toHaveURL(/#\/learn\/corners/);
});

test("dealt moves are not graded", async ({ page }) => {
  const game = { size: 8, start: "standard", moves: "f5f6f7d6c5b6d3e3b5", dealt: 8 };
  await openGame(page, { ...LOST, game });
  await page.goto(`./#/review/${LOST.id}?move=3`);
  await expect(verdict(page)).toContainText(say("en", "plain-dealt"));
  await expect(page.locator(".overview [data-side=white] > b")).toHaveText("–");
});
