import { link } from "../coach/games.ts";
import { button, open, store, stored, WIPEOUT_8 } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, square, test } from "../support";
import { answer, LESSONS, mainButton, panel, stop } from "./course.ts";

const nextStep = (page) => page.locator(".next-step");
const goal = (page) => page.locator(".daily-goal");
const goOn = async (page, name) => {
  await expect(nextStep(page).getByRole("heading")).toHaveText(name);
  await nextStep(page).locator(".button").click();
};

/** All of it, between the card of the next step and the tabs. */
async function expectNextStopInSight(page) {
  const { y, height } = await page.locator(".stop[aria-current] > .stop-link").boundingBox();
  const [above, tabs] = await Promise.all(
    [".path-today", ".nav"].map((part) => page.locator(part).boundingBox()),
  );
  expect(above.y).toBeGreaterThanOrEqual(0);
  expect(y).toBeGreaterThanOrEqual(above.y + above.height);
  expect(y + height).toBeLessThanOrEqual(tabs.y);
}

async function doLesson(page, id) {
  for (const [index, step] of LESSONS.find((lesson) => lesson.id === id).step.entries()) {
    await expect(page).toHaveURL(new RegExp(`step=${index + 1}$`));
    const words = step.answer?.split(" ") ?? [];
    await panel(page, step.answer ? "asking" : "reading").waitFor();
    for (const word of words.slice(0, step.pick ? undefined : 1)) {
      const option = page.locator(".lesson-options > button").nth(step.options?.split(" ").indexOf(word));
      await (step.choose ? option : square(page, word)).click();
    }
    if (step.answer) await panel(page, "solved").waitFor();
    await mainButton(page).click();
  }
}

test("the path leads from the first visit through lessons, puzzles and a win, and on the next day", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await open(page);
  await link(page, "nav-learn").click();
  await expectNextStopInSight(page);
  await expectAccessible(page);
  await goOn(page, "The first move");
  await doLesson(page, "start");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The first move: three stars!");
  await expect(nextStep(page)).toContainText("Runs and gaps");
  await expect(nextStep(page).getByRole("link")).toBeFocused();
  await expect(goal(page)).toHaveAttribute("data-done", "1");
  await expectAccessible(page);

  // Nothing is locked.
  await link(page, "learn-all").click();
  await page.getByText("The orchard").click();
  await stop(page, "corners").click();
  await doLesson(page, "corners");
  await goOn(page, say("en", "coach-theme-corner"));
  for (let solved = 0; solved < 3; solved++) {
    await panel(page, "asking").waitFor();
    await button(page, "puzzles-solution").click();
    await panel(page, "solved").waitFor();
    await mainButton(page).click();
  }
  await expect(goal(page)).toContainText("Done for today");
  await goOn(page, "Sparrow");
  await playMoves(page, "e6");
  await expect(page.locator(".counters")).toContainText("Sparrow");

  // The game is left midway, and the path takes it up again a move before its end.
  await expect.poll(async () => Object.values(await stored(page, "games"))[0]?.game.moves).toHaveLength(4);
  await link(page, "nav-learn").click();
  const [game] = Object.values(await stored(page, "games"));
  const nearlyWon = { ...game, game: { ...game.game, moves: WIPEOUT_8.slice(0, -2) }, updatedAt: Date.now() };
  await store(page, { games: [[game.id, nearlyWon]] });
  await goOn(page, "Sparrow");
  await playMoves(page, "c5");
  await expect(page.locator(".result .stars")).toHaveAccessibleName("3 of 3 stars");
  await expect(page.locator(".result .button-primary")).toHaveText(["Continue"]);
  await link(page, "welcome-back").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sparrow: three stars!");

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.goto("./#/learn");
  await page.reload();
  await expect(nextStep(page)).toContainText("Stable discs");
  await expectNextStopInSight(page);
  await expect(goal(page)).toHaveAttribute("data-done", "0");
  await expect(link(page, "path-goal.open")).toHaveAttribute("href", "#/puzzles/set?count=3");
  await page.goto("./#/progress");
  await expect(page.locator(".trophies > li")).toHaveText([
    "10 stars",
    "1 game played",
    "1 opponent beaten",
    "1 daily goal reached",
  ]);
  await expectAccessible(page);
});

test.describe("in Persian", () => {
  test.use({ locale: "fa" });

  test("someone who already plays finds their place in a few positions", async ({ page }) => {
    await page.goto("./#/learn");
    await link(page, "placement-offer", "fa").click();
    for (const move of ["d5", "b1", "a5", "c1", "b7"]) {
      await panel(page, "asking").waitFor();
      await square(page, move).click();
      await expect(answer(page, true)).toBeVisible();
      await mainButton(page).click();
    }
    await page.reload();
    await panel(page, "asking").waitFor();
    await playMoves(page, "d1");
    await expect(answer(page, false)).toBeVisible();
    await expectAccessible(page);
    await mainButton(page).click();
    await button(page, "placement-skip", "fa").click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(say("fa", "path-land-desert"));
    await page.goto("./#/learn");
    await page.reload();
    await expect(page.locator(".stop[aria-current] a")).toHaveAttribute("href", "#/learn/wedges");
    expect((await stored(page, "documents"))["learn/rating"].points).toBe(1100);
    await page.goto("./#/play");
    await expect(page.locator(".counters")).toContainText(say("fa", "level-6"));
  });
});
