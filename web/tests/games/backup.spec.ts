import { readFileSync } from "node:fs";
import { open, savedGame, stored, storedMoves } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, test, watch } from "../support";
import { button, CLUB, downloaded, expectDiscs, file, paste, rows, withClubGames } from "./support";

const VERSION_1 = readFileSync(new URL("fixtures/backup-1.json", import.meta.url), "utf8");

async function restore(page, text) {
  await page.goto("./#/backup");
  await expect(button(page, "backup-restore.button")).toBeEnabled();
  await page.locator("input[type=file]").setInputFiles(file("backup.json", text));
  return page.locator("main").getByRole("alert");
}

async function backUp(page) {
  await page.goto("./#/backup");
  return (await downloaded(page, button(page, "backup-make.button"))).text;
}

test("a backup moves all three stores to another browser @both", async ({ page, browser, baseURL }) => {
  await withClubGames(page);
  await expect(await restore(page, VERSION_1)).toContainText(
    "Games added or updated: 1. Items of progress: 1.",
  );
  await expectAccessible(page);
  const backup = await backUp(page);

  const context = watch(await browser.newContext({ baseURL }));
  const other = await context.newPage();
  await expect(await restore(other, backup)).toContainText("Games added or updated: 3.");
  await other.reload();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  const [sent, kept] = [backup, await backUp(other)].map((text) => JSON.parse(text).stores);
  expect(kept).toEqual({ ...sent, settings: { ...sent.settings, "last-backup": expect.any(Number) } });
  await context.close();
});

test("a backup brings a game against my match with its clock, and an older copy gives no time back", async ({
  page,
}) => {
  const copy = (updatedAt, black) => {
    const clock = { seconds: 60, increment: 0, left: { black, white: 41_000 }, paused: true };
    const players = { black: { me: true }, white: { level: "match", rating: 900 } };
    const game = savedGame("f5d6", { source: "computer", players, clock, updatedAt });
    return JSON.stringify({
      ...JSON.parse(VERSION_1),
      stores: { games: { [game.id]: game }, settings: {}, documents: {} },
    });
  };
  await expect(await restore(page, copy(2, 30_000))).toContainText("updated: 1.");
  await expect(await restore(page, copy(1, 55_000))).toContainText("updated: 0.");
  await page.goto("./#/games");
  await page.getByRole("button", { name: /Continue/ }).click();
  await expect(page.getByRole("timer")).toHaveText(["0:30", "0:41"]);
});

test("an old backup undoes no later move, and a bad one changes nothing", async ({ page }) => {
  await expect(await restore(page, `\ufeff${VERSION_1}`)).toContainText("updated: 1.");
  await page.goto("./#/games");
  await page.getByRole("button", { name: /Continue/ }).click();
  await playMoves(page, "b4");
  await expectDiscs(page, 3, 3);
  for (const [text, message] of [
    [VERSION_1, "Games added or updated: 0."],
    [VERSION_1.slice(0, 300), say("en", "error-backup-damaged")],
    [VERSION_1.replace(/"version": ?1/, '"version":2'), say("en", "error-backup-newer")],
    [CLUB, say("en", "error-not-a-backup")],
    [VERSION_1.replaceAll("0011", "9999").replace('"players"', '"lost"'), "left out: 1."],
  ]) {
    await expect(await restore(page, text)).toContainText(message);
  }
  await page.goto("./#/games");
  await expect(rows(page)).toHaveText([/Unfinished, 2 moves/]);
});

for (const [problem, breakStorage] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
})) {
  test(`with storage ${problem}, an import says so and a backup still holds it`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("./#/games");
    await paste(page, CLUB);
    await expect(page.locator(".games-report")).toContainText(say("en", "games-not-stored"));
    await expect(page.getByText(say("en", `app-storage-${problem}`))).toBeVisible();
    expect(Object.keys(JSON.parse(await backUp(page)).stores.games)).toHaveLength(2);
  });
}

test("a restore on a new device keeps the surer rating, doubles no import, and opens the game", async ({
  page,
}) => {
  await open(page);
  await page.goto("./#/puzzles/next");
  await button(page, "puzzles-solution").click();
  await expect(page.locator(".puzzle-detail > b")).toBeVisible();
  await withClubGames(page);
  const backup = JSON.parse(VERSION_1);
  for (const game of Object.values(await stored(page, "games"))) {
    backup.stores.games[`${game.id}0`] = { ...game, id: `${game.id}0` };
  }
  backup.stores.settings["current-game"] = "00112233aabbccdd";
  backup.stores.documents["learn/rating"] = { version: 1, updatedAt: 1, points: 1004, tried: 6 };
  await expect(await restore(page, JSON.stringify(backup))).toContainText("Restored.");

  expect.soft(await storedMoves(page)).toHaveLength(3);
  expect.soft((await stored(page, "documents"))["learn/rating"].points).toBe(1004);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expectDiscs(page, 4, 1);
});
