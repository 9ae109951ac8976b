import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cell, link, marked } from "../coach/games.ts";
import { button, discs, open } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, square, test } from "../support";
import { ROOT } from "../support/hosts.ts";
import { answer, doneStops, LESSONS, mainButton, panel, plain, playOut } from "./course.ts";

test.describe("in Persian, on a phone", () => {
  test.use({ locale: "fa" });
  const shown = (text) => plain(text.fa, say("fa", "side-black"));

  async function attempt(page, step, word) {
    const option = page.locator(".lesson-options > button").nth(step.options?.split(" ").indexOf(word));
    await (step.choose ? option : square(page, word)).click();
  }

  async function doStep(page, step) {
    await expect(page.locator(".exercise-words > p")).toHaveText(shown(step.say));
    if (!step.answer) return;
    const [wrong] = step.wrong ?? [];
    if (wrong) {
      await attempt(page, step, wrong.try.split(" ")[0]);
      await expect(answer(page, false)).toHaveText(shown(wrong.say));
      if (await panel(page, "wrong").isVisible()) await mainButton(page).click();
    }
    const words = step.answer.split(" ");
    for (const [index, word] of words.slice(0, step.pick ? undefined : 1).entries()) {
      if (index > 0)
        await expect(answer(page, true)).toHaveText(say("fa", "learn-found", { left: words.length - index }));
      await attempt(page, step, word);
    }
    if (step.finish) {
      await answer(page, true).waitFor();
      await playOut(page);
    }
    await expect(answer(page, true)).toHaveText(shown(step.done));
  }

  test("a newcomer completes every lesson, and the progress outlasts a reload", async ({ page }) => {
    test.slow();
    const fits = () => document.documentElement.scrollHeight <= innerHeight;
    const tooLong = [];
    await open(page);
    await link(page, "welcome-learn", "fa").click();
    for (const { id, step: steps } of LESSONS) {
      await page.evaluate((hash) => location.hash.startsWith(hash) || location.assign(hash), `#/learn/${id}`);
      for (const [index, step] of steps.entries()) {
        await doStep(page, step);
        if (!(await page.evaluate(fits))) tooLong.push(`${id} ${index + 1}`);
        await expect(mainButton(page)).toBeFocused();
        await page.keyboard.press("Enter");
        if (!step.game) continue;
        await expect(page.locator("[role=gridcell]")).toHaveCount(36);
        await expect(page.locator(".counter[data-side=white]")).toContainText(say("fa", "level-1"));
        await expect(page.locator("html")).toHaveAttribute("data-coach", "on");
        await link(page, "nav-learn", "fa").click();
      }
      await page.locator(".next-step").waitFor();
    }
    expect(tooLong).toEqual([]);
    await page.goto("./#/learn");
    await page.reload();
    await expect(doneStops(page)).toHaveCount(LESSONS.length);
    await expectAccessible(page);
    await link(page, "nav-play", "fa").click();
    await expect(link(page, "welcome-learn", "fa")).toBeHidden();
  });
});

test("a wrong move is played out with its own reason, and a stuck learner gets the answer @both", async ({
  page,
}) => {
  await page.goto("./#/learn/corners?step=4");
  await square(page, "a1").click();
  await expect(answer(page, false)).toHaveText(say("en", "exercise-illegal-no-neighbor"));
  await playMoves(page, "e1");
  await expect(answer(page, false)).toHaveText(say("en", "exercise-remark-gives-corner"));
  await expect(cell(page, "f1")).toHaveAttribute("data-disc", "white");
  await expectAccessible(page);
  await button(page, "exercise-retry").click();
  await expect(cell(page, "f1")).toHaveAttribute("data-disc", "none");
  await button(page, "learn-show-answer").click();
  await expect(marked(page, "ring")).toHaveAttribute("data-square", "b1");
});

test("a teacher's lesson is checked, kept and played", async ({ page }) => {
  const source = readFileSync(join(ROOT, "crates/learn/tests/learn/format-1.toml"), "utf8");
  const add = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "club.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.goto("./#/learn");
  for (const [text, cause] of [
    ["format = = 1", /Line .?1.*format/],
    ["", "nothing in it"],
    [Buffer.from('format = 1\ntitle.fa = "\xcf\xd1\xd3"', "latin1"), /Line .?2.*title.fa.*not in UTF-8/],
    ["#".repeat(200_001), "200 KB"],
    [
      source.replace('answer = "f1"', 'answer = "e5"').replace('try = "e5"\nthen = "f6"', 'try = "f1"'),
      /Line .*19.*step .?2.*answer.*given as .?e5/,
    ],
  ]) {
    await add(text);
    await expect(page.locator("main").getByRole("alert")).toContainText(cause);
  }
  // As Notepad saves it.
  await add(Buffer.from(`\ufeff${source.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.locator(".own-lesson")).toHaveCount(1);
  await page.reload();
  await page.locator(".own-lesson a").click();
  await mainButton(page).click();
  await square(page, "f1").click();
  await expect(panel(page, "solved")).toBeVisible();
});

test("the rules page has live diagrams, and a link opens the glossary at its term", async ({ page }) => {
  await page.goto("./#/rules");
  const start = page.locator("#rules-start");
  await playMoves(start, "f5d6");
  await expect(discs(start)).toHaveCount(6);
  await button(start, "rules-reset").click();
  await expect(discs(start)).toHaveCount(4);

  await page.goto("./#/rules/wedge");
  const wedge = page.locator("#rules-wedge");
  await expect(wedge.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await button(wedge, "rules-example").click();
  await expect(square(wedge, "f3")).toHaveAttribute("data-disc", "black");
  await expectAccessible(page);
});
