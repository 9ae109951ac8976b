import { readFileSync } from "node:fs";
import { answer, mainButton, panel, puzzles } from "../learn/course.ts";
import { expect, expectAccessible, playMoves, say, square, test, watch } from "../support/index.ts";

/** Black's f1 wins, and e5 loses. */
const ENDING = `size=6&setup=${encodeURIComponent("OOOOO-OXXOOOOXOXOXOOXOXXOXOX-XXXXXX- X")}`;

const control = (page, language, id, args) => {
  const name = { name: say(language, id, args) };
  return page.getByRole("button", name).or(page.getByRole("link", name)).last();
};
const field = (page, language, id, args) => page.getByRole("textbox", { name: say(language, id, args) });

async function restore(page, documents) {
  const backup = JSON.parse(
    readFileSync(new URL("../games/fixtures/backup-1.json", import.meta.url), "utf8"),
  );
  const buffer = Buffer.from(
    JSON.stringify({
      ...backup,
      stores: { games: {}, settings: {}, documents: Object.fromEntries(documents) },
    }),
  );
  await page.goto("./#/backup");
  await page.locator("input[type=file]").setInputFiles({ name: "b.json", mimeType: "text/plain", buffer });
  await expect(page.getByText("Restored.")).toBeVisible();
}

test.describe(() => {
  test.use({ locale: "fa" });

  test("a lesson is made in Persian, and its link is played in English @both", async ({ page, browser }) => {
    const press = (id, args) => control(page, "fa", id, args).click();
    await page.goto(`./#/analysis?${ENDING}`);
    await press("maker-add");
    await press("maker-new");
    await press("maker-add.words");
    await field(page, "fa", "maker-say").fill("f6 را ببینید!");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await field(other, "fa", "maker-say.wrong", { tried: "e5" }).fill("زوج است.");
    await expect(field(page, "fa", "maker-say.wrong", { tried: "e5" })).toHaveValue("زوج است.");
    await other.close();
    await page.reload();
    await expect(field(page, "fa", "maker-say")).toHaveValue("f6 را ببینید!");
    await expectAccessible(page);

    await press("maker-new-step");
    await press("analysis-edit");
    await press("analysis-restart", { size: 8 });
    await expect(square(page, "h8")).toBeVisible();
    await press("analysis-done");
    await playMoves(page, "f5");
    await expect(square(page, "f5")).toHaveAttribute("data-disc", "black");
    await page.getByRole("combobox").selectOption("move-named");
    await expect(page.getByRole("radio", { name: say("fa", "maker-tool.answer") })).toBeChecked();
    await playMoves(page, "d6");
    await press("maker-all-steps");
    await press("maker-step-up", { step: 2 });
    await press("maker-step-remove", { step: 2 });
    await page.locator(".toast").last().getByText(say("fa", "app-undo")).click();
    await expect(page.locator(".maker-step")).toHaveText([/d6/, /را ببینید.*f1/]);
    await expectAccessible(page);
    await press("maker-share");
    const link = await field(page, "fa", "maker-link").inputValue();

    const pupil = await watch(await browser.newContext({ locale: "en" })).newPage();
    await pupil.goto(link.slice(0, -20));
    await expect(pupil.locator("main").getByRole("alert")).toContainText("cut short");
    await pupil.goto(link);
    await expect(panel(pupil, "asking")).toContainText(/White.* to move. Find the move that your teacher/);
    await square(pupil, "d6").click();
    await mainButton(pupil).click();
    await expect(panel(pupil, "asking").locator("[dir=rtl]")).toHaveText("f6 را ببینید!");
    await square(pupil, "e5").click();
    await expect(answer(pupil, false)).toHaveText("زوج است.");
    await pupil.context().close();
  });
});

test("a puzzle and a mistake make a lesson with no words, whose file opens in the editor", async ({
  page,
}) => {
  const press = (id, args) => control(page, "en", id, args).click();
  const puzzle = puzzles().find(({ proven, solutions }) => proven && solutions.length === 1);
  await page.goto(`./#/puzzles/${puzzle.id}`);
  await press("puzzles-solution");
  await press("maker-add");
  await press("maker-new");
  await press("maker-add.words");
  await expect(field(page, "en", "maker-say.wrong", { tried: puzzle.tempting })).toBeVisible();
  await page.goto(`./#/review?${ENDING}&moves=e5&move=1`);
  await control(page.locator(".verdict"), "en", "maker-add").click();
  await page.getByRole("button", { name: "Positions to think about" }).click();
  await press("maker-add.words");
  await press("maker-try");
  await square(page, "e5").click();
  await expect(answer(page, false)).toContainText(/loses by .?8/);
  await press("app-back");
  await press("maker-all-steps");

  await press("maker-share");
  const [download] = await Promise.all([page.waitForEvent("download"), press("maker-file")]);
  const buffer = readFileSync(await download.path());
  await press("app-close");
  await press("maker-delete");
  await page.locator("input[type=file]").setInputFiles({ name: "a.toml", mimeType: "text/plain", buffer });
  await expect(page.locator(".maker-step")).toHaveText([new RegExp(puzzle.solutions[0]), /Answer: .?f1/]);
});

test("a backup's lessons open whole, also one that the check now warns of", async ({ page }) => {
  const words = (en) => `say = { en = "${en}", fa = "سلام" }`;
  const source = `format = 1\ntitle = { en = "Old", fa = "کهنه" }
    [[step]]\n${words("Play first.")}\ngame = true
    [[step]]\n${words("It is over.")}\ngame = true\nmoves = "e6 f4 e3 f6 g5 d6 e7 f5 c5"
    [[step]]\n${words("A [fork](fork), caf\ufffd.")}\nanswer = "f5"`;
  const made = JSON.parse(readFileSync(new URL("made-v1.json", import.meta.url), "utf8"));
  await restore(page, [made, ["learn/own/own-old", { version: 1, updatedAt: 1, source }]]);
  await page.goto("./#/learn/own-old");
  await control(page, "en", "learn-following").click();
  await expect(panel(page, "reading")).toContainText("It is over.");
  await control(page, "en", "learn-continue").click();
  await expect(panel(page, "reading")).toContainText("A fork");

  await page.goto("./#/lessons");
  await expect(page.getByRole("link", { name: "زوجیت" })).toContainText(/2.? steps/);
  await control(page, "en", "maker-received.copy").click();
  await expect(page.locator(".maker-step")).toHaveCount(3);
  await expect(page.locator("main").getByRole("alert")).toContainText(/Step .?3.*cannot be read/);
});
