import { readFileSync } from "node:fs";
import { link, marked } from "../coach/games.ts";
import { button, open, store } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, test } from "../support";
import { answer, mainButton, panel, playOut, puzzles, sideOf } from "./course.ts";

test.use({ locale: "fa" });

const PACK = puzzles();
const change = (page) => page.locator(".puzzle-detail > b");
const figure = (page, name) => page.locator(`[data-figure=${name}] dd`);

async function solve(page) {
  await panel(page, "asking").waitFor();
  await playOut(page, await sideOf(page));
  await expect(answer(page, true)).toContainText(say("fa", "puzzles-solved"));
}

test("puzzles are solved by rating, by theme and by day, and the progress outlasts a reload", async ({
  page,
}) => {
  await page.goto("./#/puzzles");
  await link(page, "puzzles-start", "fa").click();
  await solve(page);
  await expect(change(page)).toHaveAttribute("data-up", "true");
  await expectAccessible(page);
  await button(page, "coach-show-this", "fa").first().click();
  await expect(marked(page, "label").first()).toBeVisible();

  await link(page, "puzzles-all", "fa").click();
  await page.getByRole("radio", { name: say("fa", "puzzles-size.option", { size: 6 }) }).check();
  await page.getByRole("link", { name: say("fa", "coach-theme-parity") }).click();
  for (let round = 0; round < 2; round++) {
    await panel(page, "asking").waitFor();
    expect(PACK.find(({ id }) => page.url().includes(id))).toMatchObject({ theme: "parity", size: 6 });
    await solve(page);
    await expect(page.locator(".puzzle-idea .term").first()).toBeVisible();
    await change(page).waitFor();
    await mainButton(page).click();
  }

  await page.goto("./#/puzzles/daily");
  await page.getByText(say("fa", "puzzles-daily")).last().waitFor();
  await solve(page);
  await change(page).waitFor();
  await page.goto("./#/puzzles");
  await expect(page.locator(".daily", { hasText: say("fa", "puzzles-daily-solved") })).toHaveCount(1);
  const rating = await page.locator(".puzzle-points").textContent();
  await expectAccessible(page);

  await page.goto("./#/progress");
  await page.reload();
  await expect(figure(page, "rating")).toHaveText(rating);
  await expect(figure(page, "solved")).toHaveText(/[۳۴]/);
  await expect(figure(page, "streak")).toHaveText("۱");
  await expectAccessible(page);
});

test("the tempting move is refuted and costs rating once, and each best move is accepted @both", async ({
  page,
}) => {
  const { id, tempting, solutions } = PACK.find((puzzle) => puzzle.solutions.length > 1);
  await page.goto(`./#/puzzles/${id}`);
  await playMoves(page, tempting);
  await expect(answer(page, false)).toContainText("با بازی بی‌نقص");
  await expect(change(page)).toHaveAttribute("data-up", "false");
  await button(page, "exercise-retry", "fa").click();
  for (const solution of solutions) {
    await playMoves(page, solution);
    await expect(answer(page, true)).toBeVisible();
    await page.reload();
  }
  await button(page, "puzzles-solution", "fa").click();
  await expect(page.locator(".puzzle-idea").first()).toBeVisible();
  await expect(change(page)).toBeHidden();
  await page.goto("./#/progress");
  await expect(figure(page, "rating")).toBeVisible();
  await expect(figure(page, "solved")).toHaveCount(0);
});

test("progress that version 1 stored still opens, and an unknown puzzle is refused", async ({ page }) => {
  await open(page);
  await store(page, JSON.parse(readFileSync(new URL("progress-v1.json", import.meta.url), "utf8")));
  await page.goto("./#/progress");
  await expect(figure(page, "rating")).toHaveText("۹۱۲");
  await expect(page.locator("[data-figure=stars] b")).toHaveText("۳");
  await page.getByText(say("fa", "mistakes-due", { count: 1 })).click();
  await playMoves(page, "f1");
  await expect(answer(page, true)).toContainText(say("fa", "mistakes-again", { days: 7 }));
  await page.goto("./#/learn/own-club");
  await expect(page.locator(".exercise")).toContainText("سلام");
  await page.goto("./#/puzzles/nothing");
  await expect(page.locator("main").getByRole("alert")).toHaveText(say("fa", "error-no-puzzle"));
});
