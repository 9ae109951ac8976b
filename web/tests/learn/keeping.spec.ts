import { fillDisk, holdDisk, link } from "../coach/games.ts";
import { button, open, store } from "../play/games.ts";
import { expect, holdRequests, playMoves, say, square, test, withoutCore } from "../support";
import { answer, doneStops, mainButton, panel, playOut, sideOf, stop } from "./course.ts";

const row = (page, id) => page.locator(`.lesson-row[href="#/learn/${id}"]`);

test("a lesson reopens where it was left, and is done only when every step is", async ({ page }) => {
  await page.goto("./#/learn/names?step=3");
  await playMoves(page, "f4");
  await panel(page, "solved").waitFor();
  await link(page, "learn-all").click();
  await expect(doneStops(page)).toHaveCount(0);

  await stop(page, "names").click();
  await square(page, "f7").click();
  await mainButton(page).click();
  await link(page, "learn-all").click();
  await expect(page.locator(".next-step")).toContainText("Naming squares");
  await page.reload();
  await link(page, "learn-continue").click();
  await playMoves(page, "f5");
  await panel(page, "solved").waitFor();
  await link(page, "learn-all").click();
  await expect(doneStops(page)).toContainText("Naming squares");
});

test("a lesson that ends on a step to read opens afresh once it is done", async ({ page }) => {
  const step = "[[step]]\nsay = { en = 'Hello', fa = 'سلام' }\n";
  await open(page);
  const source = `format = 1\ntitle = { en = 'Club', fa = 'باشگاه' }\n${step}${step}`;
  await store(page, { documents: [["learn/own/own-club", { version: 1, updatedAt: 1, source }]] });
  await page.goto("./#/learn/own-club");
  await button(page, "learn-continue").click();
  await mainButton(page).and(page.getByRole("link")).click();
  await row(page, "own-club").and(page.locator("[data-done=true]")).click();
  await expect(page).toHaveURL(/step=1/);
});

test("the last step leads back to one that was left out", async ({ page }) => {
  await page.goto("./#/learn/passing?step=2");
  await page.locator(".lesson-options > button").first().click();
  await button(page, "learn-left-out", "en", { step: 1 }).click();
  await expect(page).toHaveURL(/passing\?step=1/);
});

test("a step that a slow disk has not kept yet is not called left out", async ({ page }) => {
  await page.goto("./#/learn/passing?step=1");
  await panel(page, "asking").waitFor();
  const release = await holdDisk(page, "documents");
  await playMoves(page, "a4");
  await button(page, "learn-continue").click();
  await page.locator(".lesson-options > button").first().click();
  await expect(link(page, "learn-finish")).toBeFocused();
  await release();
  await page.keyboard.press("Enter");
  await link(page, "learn-all").and(page.locator(".arrival a")).click();
  await expect(doneStops(page)).toContainText("Passing");
});

test("the main button keeps the focus when another tab passes the step that was left out", async ({
  page,
  context,
}) => {
  await page.goto("./#/learn/passing?step=2");
  await page.locator(".lesson-options > button").first().click();
  await expect(button(page, "learn-left-out", "en", { step: 1 })).toBeFocused();
  const other = await context.newPage();
  await other.goto("./#/learn/passing?step=1");
  await playMoves(other, "a4");
  await expect(link(page, "learn-finish")).toBeFocused();
});

test("a teacher's lesson with an earlier file's name is asked about, and is not done", async ({ page }) => {
  const add = (title) => {
    const text = `format = 1\ntitle = { en = '${title}', fa = 'درس' }\n[[step]]\nsay = { en = 'Hello', fa = 'سلام' }`;
    const file = { name: "club.toml", mimeType: "text/plain", buffer: Buffer.from(text) };
    return page.locator("input[type=file]").setInputFiles(file);
  };
  const own = page.locator(".own-lesson > a");
  await page.goto("./#/learn");
  await add("Monday");
  await own.click();
  await mainButton(page).click();
  await expect(own).toHaveText([/Monday.*Done/]);

  await add("Tuesday");
  await button(page, "learn-own-clash.keep").click();
  await expect(own).toHaveText([/Monday.*Done/, /Tuesday.*One step/]);
  await add("Monday");
  await expect(page.locator(".toast").last()).toContainText("“Monday” is here already.");
  await add("Friday");
  await button(page, "learn-own-clash.replace").click();
  await expect(own).toHaveText([/Friday.*One step/]);

  await fillDisk(page);
  await add("Sunday");
  await button(page, "learn-own-clash.keep").click();
  await expect(page.locator(".toast").last()).toHaveText(say("en", "app-storage-full"));
});

test("quick taps in a step that asks for all of them count on a slow link", async ({ page }) => {
  await withoutCore(page);
  await page.goto("./#/learn/corners?step=1");
  await panel(page, "asking").waitFor();
  const release = await holdRequests(page, "**/api/call");
  for (const name of ["a1", "h1", "d4", "a8", "a1", "h8"]) await square(page, name).click();
  release();
  await expect(panel(page, "solved")).toBeVisible();
});

test("a wrong try names and marks nothing of the answer", async ({ page }) => {
  await page.goto("./#/learn/wedges?step=5");
  await playMoves(page, "d1");
  await expect(answer(page, false)).toContainText("loses by 22");
  await expect(answer(page, false)).not.toContainText("f8");
  await expect(square(page, "f8").locator(".mark")).toHaveCount(0);
});

test("the daily puzzle adds no day to the streak once its solution was shown", async ({ page }) => {
  await page.goto("./#/puzzles/daily");
  await panel(page, "asking").waitFor();
  const side = await sideOf(page);
  await button(page, "puzzles-solution").click();
  await page.locator(".puzzle-detail > b").waitFor();
  await page.reload();
  await playOut(page, side);
  await link(page, "puzzles-all").click();
  await page.goto("./#/progress");
  await expect(page.locator("[data-figure=rating]")).toBeVisible();
  await expect(page.locator("[data-figure=streak]")).toHaveCount(0);
});

test("the glossary is searched in either language, however the letters are typed", async ({ page }) => {
  await page.goto("./#/rules");
  for (const [typed, first] of [
    ["گوه", "Wedge"],
    ["زوجيت", "Parity"],
    ["x square", "X-square"],
  ]) {
    await page.getByRole("searchbox").fill(typed);
    await expect(page.locator(".definition[open] > summary")).toHaveText([first]);
  }
  await page.getByRole("searchbox").fill("zzz");
  await expect(page.locator("main").getByRole("status")).toContainText("Nothing found");
});
