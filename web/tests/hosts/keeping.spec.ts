import { button, downloaded, rows, withClubGames } from "../games/support.ts";
import * as play from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, test } from "../support";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1";

/** Lets `window.kill(how)` end every connection without an event, and `window.isGone` refuse new ones. */
function mortalDatabase() {
  const [used, dead] = [new Set(), new Map()];
  const lost = () => new DOMException("Connection to Indexed Database server lost", "UnknownError");
  window.kill = (how) => {
    for (const connection of used) dead.set(connection, how);
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    used.add(this);
    if (window.isGone || dead.get(this) === "throws") throw lost();
    const opened = transaction.apply(this, args);
    if (dead.get(this) !== "hangs") return opened;
    opened.addEventListener = () => {};
    return opened;
  };
}

const backUp = async (page) => downloaded(page, button(page, "backup-make.button"));
const gamesIn = ({ text }) => Object.keys(JSON.parse(text).stores.games);

test.describe("when the database's connection dies", () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(mortalDatabase);
    await withClubGames(page);
    await page.goto("./#/backup");
    await expect(page.getByRole("main")).toContainText("your 2 games");
  });

  for (const how of ["throws", "hangs"]) {
    test(`and ${how}, it is opened again, and the backup is whole`, async ({ page }) => {
      await page.evaluate((way) => window.kill(way), how);
      expect(gamesIn(await backUp(page))).toHaveLength(2);
      await expect(page.getByText(/^Last backup/)).toBeVisible();
      await expect(page.locator(".banner")).toHaveCount(0);
    });
  }

  test("for good, a backup says what it lacks, and the banner goes once it is back", async ({ page }) => {
    await page.evaluate("window.isGone = true");
    expect((await backUp(page)).name).toContain("incomplete");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("games, settings, and progress");
    await expect(page.getByText(/^Last backup/)).toHaveCount(0);
    await page.goto("./#/games");
    await expect(page.locator(".banner")).toBeVisible();
    await page.evaluate("window.isGone = false");
    await expect(page.locator(".banner")).toHaveCount(0);
    await expect(rows(page)).toHaveCount(2);
  });
});

test("moves made while nothing could be saved reach the disk without another move", async ({ page }) => {
  await page.addInitScript(mortalDatabase);
  await play.openSaved(page, "f5");
  await page.evaluate("window.isGone = true");
  await playMoves(page, "d6c3");
  await expect(page.locator(".banner")).toBeVisible();
  await page.evaluate("window.isGone = false");
  await expect(page.locator(".banner")).toHaveCount(0);
  expect(await play.storedMoves(page)).toEqual(["f5d6c3"]);
});

test("persistent storage is asked for once, after the first save", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked < 0;
  });
  await play.open(page);
  expect(await page.evaluate("window.asked")).toBe(0);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  await expect.poll(async () => (await play.storedMoves(page)).join()).toHaveLength(4);
  await expect.poll(() => page.evaluate("window.asked")).toBe(1);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE });

  test("the first finished game leads to the steps for the home screen, unless it is there", async ({
    page,
  }) => {
    await play.openSaved(page, play.WIPEOUT_8.slice(0, -2));
    await page.waitForLoadState("networkidle");
    await playMoves(page, "c5");
    await button(page, "offline-home.how").click();
    await expect(page.getByRole("main")).toContainText(say("en", "offline-home.add"));
    await expectAccessible(page);
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.reload();
    await expect(page.getByRole("main")).toContainText(say("en", "backup-make.why"));
    await expect(page.getByRole("main")).not.toContainText(say("en", "offline-home.add"));
  });
});

test("where no file arrives, a backup leaves and comes back as text", async ({ page, browser, baseURL }) => {
  await withClubGames(page);
  await page.goto("./#/backup");
  const { text } = await backUp(page);
  await button(page, "share-no-file").click();
  await expect(page.getByLabel(say("en", "share-no-file.text"))).toHaveValue(text);

  const other = await browser.newPage({ baseURL });
  await other.goto("./#/backup");
  await other.getByText(say("en", "backup-paste")).click();
  await other.getByRole("textbox").fill(`Saved messages, [10:32]\n${text}\n`);
  await button(other, "backup-paste.button").click();
  await expect(other.getByRole("main").getByRole("alert")).toContainText("updated: 2.");
  await other.close();
});

test("without container units, svh and color-mix, the board keeps its shape", async ({ page }) => {
  await play.open(page);
  const box = () => page.locator(".board-grid").boundingBox();
  const modern = await box();
  await page.route("**/*.css", async (route) => {
    const styles = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/css",
      body: styles.replace(/cqw|[sd]vh|color-mix|container-type/g, "unknown"),
    });
  });
  await page.reload();
  await expect(play.legalSquares(page)).toHaveCount(4);
  for (const [side, size] of Object.entries(await box())) expect(size, side).toBeCloseTo(modern[side], 0);
});
