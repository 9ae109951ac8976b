import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { BINARY, expect, expectAccessible, say, test } from "../support";
import { button, CLUB, drop, file, paste, rows, WIPEOUT } from "./support";

test.describe("in Persian", () => {
  test.use({ locale: "fa" });

  test("typed moves with a mistake stay to be mended @both", async ({ page }) => {
    await page.goto("./#/games");
    await button(page, "games-import", "fa").click();
    await page.getByRole("textbox").fill("۱. F۵، D۶ ۲. F۵");
    await button(page, "games-import.add", "fa").click();
    await expect(page.getByRole("dialog")).toContainText(/حرکت .?۳/);
    await expect(page.getByRole("dialog")).toContainText("این خانه پر است");
    await expectAccessible(page);
    await page.getByRole("textbox").fill("۱. F۵، D۶ ۲. C۳");
    await button(page, "games-import.add", "fa").click();
    await page.getByRole("link", { name: say("fa", "games-open") }).click();
    await expect(page.locator(".counter-count")).toHaveText(["۵", "۲"]);
  });
});

test("dropped files give their good games once, and the bad ones are listed", async ({ page }) => {
  await page.goto("./#/games");
  await expect(page.getByText(say("en", "games-empty"))).toBeVisible();
  await drop(page, [
    file("club.pgn", Buffer.from(`\ufeff${CLUB.replaceAll("\n", "\r\n")}`, "utf16le")),
    file("ggs.ggf", "(;GM[Othello]TY[4];)\n(;GM[Othello]PB[ant]TY[8]B[f5]W[d6];)"),
    file("empty.txt", ""),
  ]);
  const report = page.locator(".games-report");
  await expect(report.locator("b")).toHaveText("3 games were added.");
  await expect(report.getByRole("listitem")).toHaveText([
    /ggs.ggf: game 1, line 1: 4x4 is not supported/,
    /empty.txt: no game/,
  ]);
  await expect(rows(page)).toHaveText([/مریم \[1\].*Zoë <b>/, /Sara won on time/, /ant/]);

  await paste(page, CLUB);
  await expect(report).toHaveText("No game was added. 2 games were here already.");
  await button(page, "games-import").click();
  await page
    .locator("input[type=file]")
    .setInputFiles([
      file("huge.csv", `notes,moves\n${`${"-".repeat(9000)},f5\n`.repeat(600)}`),
      file("mine.json", '{"format":"gusheh-backup"}'),
    ]);
  await expect(report.getByRole("listitem")).toHaveText([/over the limit of 5 MiB/, /This is a backup/]);
});

test("WTHOR files take their names from the tables chosen with them, even on a second try", async ({ page }, {
  outputDir,
}) => {
  const game = `[Date "1999"] [Black "Dara"] [White "Mina"] ${WIPEOUT}`;
  execFileSync(BINARY, ["convert", game, "--to", "wthor", "--out", outputDir]);
  await page.goto("./#/games");
  const choose = async (pattern) => {
    await button(page, "games-import").click();
    const names = readdirSync(outputDir).filter((name) => pattern.test(name));
    await page.locator("input[type=file]").setInputFiles(names.map((name) => join(outputDir, name)));
  };
  await choose(/wtb$/);
  await expect(rows(page)).toHaveText([/Black – White.*1999/]);
  await choose(/./);
  await expect(rows(page)).toHaveText([/Dara – Mina.*1999/]);
});

test("warnings are listed, and another encoding replaces the garbled names", async ({ page }) => {
  await page.goto("./#/games");
  const text = "Black,Referee,Date,Moves\n\xdf\xed,Dara,1403/12/24,f5d6";
  await drop(page, [file("club.csv", Buffer.from(text, "latin1"))]);
  const remarks = page.locator(".games-report").getByRole("listitem");
  await expect(remarks).toHaveText([/its encoding was guessed/, /the column “.?Referee.?” was not used/]);
  await expectAccessible(page);
  await page.getByLabel(say("en", "games-encoding")).selectOption("windows-1251");
  await expect(rows(page)).toHaveText([/Ян.*Mar 14, 2025/]);
  await expect(remarks).toHaveCount(1);
});

test("a file too large for one request is read in parts, and a bad game has its true place", async ({
  page,
}) => {
  const game = (name, moves) => `[Black "${name}"]\n{${"x".repeat(700_000)}}\n${moves}\n`;
  const games = Array.from({ length: 10 }, (_, index) => game(`P${index}`, index === 8 ? "a1" : "f5"));
  await page.goto("./#/games");
  await button(page, "games-import").click();
  await page.locator("input[type=file]").setInputFiles([file("all.pgn", games.join(""))]);
  await expect(rows(page)).toHaveCount(9);
  await expect(page.locator(".games-report").getByRole("listitem")).toHaveText([
    /game 9, line 25/,
    /comments/,
  ]);
});
