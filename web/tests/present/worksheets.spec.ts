import { LESSONS, puzzles } from "../learn/course.ts";
import { expect, expectAccessible, say, test } from "../support/index.ts";

const papers = (page, isKey) => page.locator(`.worksheet-paper[data-key=${isKey}]`);
const link = (page, language, id) => page.getByRole("link", { name: say(language, id) });

async function printedPages(page) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** Each diagram's discs, as the pack writes a board. */
function boards(page) {
  return papers(page, false)
    .locator(".diagram")
    .evaluateAll((all) =>
      all.map((diagram) => {
        const lanes = [..."abcdefgh"].slice(0, diagram.querySelector(".diagram-edge").getAttribute("width"));
        const cell = (name) =>
          ["black", "white"].findIndex((color) =>
            diagram.querySelector(`.diagram-${color}[data-square=${name}]`),
          );
        return lanes.flatMap((_, y) => lanes.map((x) => "-XO"[1 + cell(x + (y + 1))])).join("");
      }),
    );
}

test("a teacher prints seven puzzles, gets the same after a reload, and the key has every right move @both", async ({
  page,
}) => {
  await page.goto("./#/puzzles");
  await link(page, "en", "teach-print").click();
  await page.getByLabel(say("en", "slides-theme")).selectOption("parity");
  await page.getByLabel(say("en", "puzzles-size")).selectOption("6");
  await page.getByLabel(say("en", "slides-count")).selectOption("7");
  await link(page, "en", "worksheet-title.puzzles").click();
  await expect(papers(page, false)).toHaveCount(2);
  const drawn = await boards(page);
  const chosen = drawn.map((cells) => puzzles().find(({ board }) => board === cells));
  expect(new Set(drawn).size).toBe(7);
  expect(chosen.map(({ theme, size }) => `${theme} ${size}`)).toEqual(Array(7).fill("parity 6"));
  await expect(papers(page, false).locator(".diagram-move, .diagram-frame")).toHaveCount(0);
  await expectAccessible(page);
  expect(await printedPages(page)).toBe(4);

  await page.getByRole("radio", { name: say("en", "worksheet-part.tasks") }).check();
  await page.reload();
  await expect(papers(page, false)).toHaveCount(2);
  expect(await boards(page)).toEqual(drawn);
  expect(await printedPages(page)).toBe(2);

  const twoWays = puzzles().find(({ solutions }) => solutions.length === 2);
  await page.goto(`./#/worksheet?puzzles=${twoWays.id}&part=key`);
  for (const move of twoWays.solutions) await expect(page.locator(".worksheet-answer")).toContainText(move);
  await page.goto("./#/worksheet?lesson=gone");
  await expect(page.locator("main").getByRole("alert")).toHaveText(say("en", "error-no-such-lesson"));
});

/** Opens each lesson once and measures its papers in both languages, without a round trip to the test. */
async function measureLessons(lessons) {
  const until = (isDone) =>
    new Promise((resolve) => {
      const look = () => (isDone() ? resolve() : setTimeout(look, 10));
      look();
    });
  const measured = [];
  const measure = async (id, title, language) => {
    await until(() => document.querySelector(".worksheet h2")?.textContent === title[language]);
    const papers = [...document.querySelectorAll(".worksheet-paper")];
    measured.push({
      id,
      language,
      diagrams: papers.map((paper) => paper.querySelectorAll(".diagram").length),
      millimetres: Math.max(...papers.map((paper) => (paper.scrollHeight * 25.4) / 96)),
      text: papers.map((paper) => paper.textContent).join(),
    });
  };
  const languages = ["en", "fa"];
  for (const { id, title } of lessons) {
    location.hash = `/worksheet?lesson=${id}`;
    await measure(id, title, languages[0]);
    document.querySelector(`header button [lang=${languages[1]}]`).click();
    await measure(id, title, languages.reverse()[0]);
  }
  return measured;
}

test("each built-in lesson fits one page and its key another, in both languages", async ({ page }) => {
  await page.goto("./#/settings");
  await page.getByRole("radio", { name: say("en", "settings-discs-green") }).check();
  await page.setViewportSize({ width: 703, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const lessons = LESSONS.map(({ id, title }) => ({ id, title }));
  for (const { id, language, diagrams, millimetres, text } of await page.evaluate(measureLessons, lessons)) {
    const { step } = LESSONS.find((lesson) => lesson.id === id);
    expect(diagrams, id).toEqual([step.length, step.filter(({ answer }) => answer).length].filter(Boolean));
    expect(millimetres, id).toBeLessThan(297 - 2 * 12);
    // The discs are printed white, whatever the screen's are.
    expect(text, id).not.toContain(say(language, "side-green"));
  }
});
