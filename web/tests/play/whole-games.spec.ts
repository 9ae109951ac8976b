import { expect, expectAccessible, playMoves, say, square, test } from "../support";
import * as play from "./games.ts";

const sides = (language) => ({ first: say(language, "side-black"), second: say(language, "side-white") });
const twoPlayers = (language) => say(language, "play-opponent-friend");

test.describe("in Persian", () => {
  test.use({ locale: "fa" });

  test("8x8 by clicking, with a reload, ends with empty squares and explains the score @both", async ({
    page,
  }) => {
    await play.open(page);
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await play.newGame(page, [twoPlayers("fa")], "fa");
    await playMoves(page, play.BLOCKED_8.slice(0, 40));
    await expect.poll(() => play.storedMoves(page)).toEqual([play.BLOCKED_8.slice(0, 40)]);
    await play.store(page, { settings: [["show-numbers", true]] });
    await page.reload();
    await playMoves(page, play.BLOCKED_8.slice(40));

    const result = page.locator(".result");
    await expect(result.getByRole("heading")).toHaveText("سفید برد");
    await expect(result.getByRole("img")).toHaveAccessibleName(
      say("fa", "play-score", { ...sides("fa"), black: 30, white: 32 }),
    );
    await expect(result).toContainText(say("fa", "play-end-blocked"));
    await expect(result).toContainText(/سیاه \W?۳۰\W?، سفید \W?۳۴/);
    await expect(play.announced(page)).toContainText("سفید برد");
    await expectAccessible(page);
  });

  test("6x6 by keyboard ends early in a wipe-out, and the arrows do not mirror @both", async ({ page }) => {
    await play.open(page);
    await play.newGame(page, [twoPlayers("fa"), "۶×۶", say("fa", "play-scoring-wipeout")], "fa");
    await expect(page.getByRole("gridcell")).toHaveCount(36);
    await play.tabToBoard(page);
    await play.typeMoves(page, play.WIPEOUT_6);
    await expect(page.locator(".result")).toContainText("برای سفید مهره‌ای نماند.");
    await expect(page.locator(".result-score")).toHaveText("۳۶ ۰");
    const [a1, f1] = [await square(page, "a1").boundingBox(), await square(page, "f1").boundingBox()];
    expect(a1.x).toBeLessThan(f1.x);
  });
});

test("8x8 by keyboard ends early, and a rematch starts afresh @both", async ({ page }) => {
  await play.open(page);
  await play.newGame(page, [twoPlayers("en")]);
  await play.tabToBoard(page);
  await play.typeMoves(page, play.WIPEOUT_8);
  await expect(page.locator(".result")).toContainText("White has no discs left.");
  await expect(page.locator(".result-score")).toHaveText("13 0");
  await play.button(page, "play-rematch").click();
  await expect(play.discs(page)).toHaveCount(4);
  await expect.poll(() => play.storedMoves(page)).toEqual([play.WIPEOUT_8]);
});

test("6x6 by clicking, against the computer, to the end @both", async ({ page }) => {
  await play.open(page);
  await play.newGame(page, ["Level 2, Sparrow", "White", "6×6"]);
  await expect(play.discs(page)).toHaveCount(5);
  await play.playToTheEnd(page);
  const [black, white] = [await play.discs(page, "black").count(), await play.discs(page, "white").count()];
  const title = black > white ? "Sparrow wins" : black < white ? "You won!" : "A draw";
  await expect(page.locator(".result h2")).toHaveText(title);
  await expect(page.locator(".result-score")).toHaveText(`${black} ${white}`);
});

test("a pass is announced, and undo and redo cross it @both", async ({ page }) => {
  await play.openSaved(page, play.TO_A_PASS.slice(0, -2));
  await playMoves(page, "f8");
  const pass = "Black has no legal move and passes. White plays again.";
  await expect(play.messages(page)).toContainText(pass);
  await expect(play.announced(page)).toContainText(pass);
  const legal = () =>
    play.legalSquares(page).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));
  await expect.poll(legal).toEqual(["c3", "g3", "b4"]);

  await playMoves(page, "c3");
  await play.button(page, "play-undo").click();
  await expect.poll(legal).toEqual(["c3", "g3", "b4"]);
  await page.keyboard.press("KeyU");
  await expect(square(page, "f8")).toHaveAttribute("data-legal");
  await expect.poll(() => play.storedMoves(page)).toEqual([play.TO_A_PASS.slice(0, -2)]);

  await page.reload();
  await play.button(page, "play-redo").click();
  await expect(play.messages(page)).toContainText(pass);
  await expect(play.discs(page, "black")).toHaveCount(17);
});

test("the computer moves again after my pass, and one undo takes back all of it @both", async ({ page }) => {
  await play.openSaved(page, play.TO_A_PASS.slice(0, -4), play.against(1));
  await play.store(page, { games: [["0123456789abcdef", play.savedGame(play.TO_A_PASS, play.against(1))]] });
  await page.reload();
  await expect(play.messages(page)).toContainText("You had no legal move, so Chick played again.");
  expect(await play.discs(page).count()).toBeGreaterThan(20);
  await play.button(page, "play-undo").click();
  await expect(play.discs(page)).toHaveCount(18);
  await expect(square(page, "g8")).toHaveAttribute("data-legal");
});

test("the mirrored start, a resignation and taking it back", async ({ page }) => {
  await play.open(page);
  await play.newGame(page, [twoPlayers("en"), "Mirrored"]);
  await playMoves(page, "f4");
  await expect(square(page, "e4")).toHaveAttribute("data-disc", "black");
  await play.button(page, "play-menu").click();
  await page.getByRole("button", { name: "White resigns" }).click();
  await expect(page.locator(".result")).toContainText("Black winsWhite resigned.");
  await expect(play.legalSquares(page)).toHaveCount(0);
  await play.button(page, "play-undo").click();
  await expect(play.legalSquares(page)).toHaveCount(3);
  await expect(play.discs(page)).toHaveCount(5);
});
