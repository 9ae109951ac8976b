import { expect, expectAccessible, say, square, test } from "../support";
import { button, paste, rows, withClubGames } from "./support.ts";

/** It ends 30-32 with two squares empty. */
const GAME =
  "f5f6e6f4f3d3d2c3g5h6h5h4b4d1e1f1e3c1e2a5c5d6c6c4a4a3d7d8c8b8g4h3e8f8f7e7b5a6c2g8c7b6a7a8b3a2b7g3g6h7f2g1h2h1g2b1b2g7";

/** Each square's number, row by row, with 12 and 31 swapped. */
function swappedGrid() {
  const moves = GAME.match(/../g);
  [moves[11], moves[30]] = [moves[30], moves[11]];
  return [..."12345678"].map((row) =>
    [..."abcdefgh"].map((column) => (/[de][45]/.test(column + row) ? null : moves.indexOf(column + row) + 1)),
  );
}

test.describe("in Persian", () => {
  test.use({ locale: "fa" });

  test("a score sheet is typed, outlives a reload, is repaired, and is saved with its details", async ({
    page,
  }) => {
    const fa = (id, args) => say("fa", id, args);
    await page.goto("./#/games");
    await button(page, "games-import", "fa").click();
    await page.getByRole("link", { name: fa("games-paper") }).click();
    await button(page, "paper-by.numbers", "fa").click();
    await page.getByRole("textbox", { name: "a1" }).focus();
    const typed = swappedGrid()
      .flat()
      .filter((number) => number !== null);
    await page.keyboard.type(
      typed.map((number) => (number ? String(number).padStart(2, "0") : " ")).join(""),
    );
    const otherTab = await page.context().newPage();
    await otherTab.goto("./#/paper");
    await expect(otherTab.getByRole("textbox", { name: "g8" })).toHaveValue("۴۰");
    await otherTab.close();
    await page.reload();
    await expectAccessible(page);
    await button(page, "paper-repair", "fa").click();
    await page.getByRole("textbox", { name: fa("side-black") }).fill("۳۰");
    await page.getByRole("textbox", { name: fa("side-white") }).fill("۳۴");
    await page.getByRole("button", { name: fa("paper-slip-swapped", { first: 12, second: 31 }) }).click();
    await expect(page.locator(".note-good")).toContainText("۳۴");

    await button(page, "paper-save", "fa").click();
    const sheet = page.getByRole("dialog");
    await sheet.getByRole("textbox", { name: fa("side-black") }).fill("مینا");
    await sheet.getByLabel(fa("details-round")).fill("2");
    await sheet.getByLabel(fa("details-date")).fill("۱۴۰۳/۱۳/۱");
    await page.keyboard.press("Enter");
    await expect(sheet.getByRole("alert")).toHaveText(fa("error-bad-date"));
    await sheet.getByLabel(fa("details-date")).fill("۱۴۰۳/۱۲/۲۴");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/#\/games\/\w+/);
    await page.goto("./#/games");
    await expect(rows(page)).toHaveText([/مینا.*دور.*۲.*۲۴ اسفند ۱۴۰۳/]);
  });
});

test("taps go on past an illegal move, and a file's faulty sheet opens for repair", async ({ page }) => {
  await page.goto("./#/paper");
  for (const name of "f5 d6 c3 c4 d3 f4 c5 b3 c2".split(" ")) await square(page, name).click();
  await expect(page.getByRole("status")).toContainText("Move 4:");
  await expect(page.locator(".mark-label")).toHaveCount(6);
  await button(page, "paper-repair").click();
  await page.getByRole("button", { name: "Swap moves 4 and 5" }).click();
  await expect(page.getByRole("status")).toHaveText("Next is move 10, for White.");

  await page.goto("./#/games");
  const grid = swappedGrid().map((row) =>
    row
      .map((number) => number ?? "")
      .map((number) => number || "..")
      .join(" "),
  );
  await paste(page, `Mina 30-34 Oren\n${grid.join("\n")}`);
  await button(page, "games-repair").click();
  await button(page, "paper-repair").click();
  await page.getByRole("button", { name: "Swap moves 12 and 31" }).click();
  await button(page, "paper-save").click();
  await expect(page.getByRole("textbox", { name: "White" })).toHaveValue("Oren");
});

test("a saved game's names and result are edited", async ({ page }) => {
  await withClubGames(page);
  await rows(page).filter({ hasText: "Kian" }).getByRole("link").first().click();
  await button(page, "play-menu").click();
  await page.getByRole("button", { name: say("en", "games-details") }).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("textbox", { name: "Black" }).first().fill("Kian Rad");
  await sheet.getByLabel("Result").selectOption("black");
  await sheet.getByLabel("How").selectOption("resign");
  await sheet.getByRole("group").getByLabel("Black").fill("10");
  await sheet.getByRole("group").getByLabel("White").fill("26");
  await button(page, "games-save").click();
  await expect(sheet.getByRole("alert")).toHaveText(say("en", "error-bad-winner"));
  await sheet.getByRole("group").getByLabel("Black").fill("");
  await sheet.getByRole("group").getByLabel("White").fill("10");
  await expectAccessible(page);
  await button(page, "games-save").click();
  await expect(page.locator(".games-summary")).toContainText("Kian Rad won by resignation");
});
