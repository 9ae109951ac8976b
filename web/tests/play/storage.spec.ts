import { readFileSync } from "node:fs";
import { expect, playMoves, say, square, test } from "../support";
import * as play from "./games.ts";

test("what version 1 stored still opens @both", async ({ page }) => {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("./blank");
  await page.evaluate(() => {
    const opening = indexedDB.open("gusheh", 1);
    opening.onupgradeneeded = () => {
      for (const name of ["games", "settings", "documents"]) opening.result.createObjectStore(name);
    };
    return new Promise((resolve) =>
      opening.addEventListener("success", () => resolve(opening.result.close())),
    );
  });
  await play.store(page, JSON.parse(readFileSync(new URL("storage-v1.json", import.meta.url), "utf8")));
  await play.open(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("[data-side=white]")).toContainText(`${say("fa", "side-green")}۳خرگوش`);
  await play.button(page, "play-redo", "fa").click();
  await expect(play.discs(page)).toHaveCount(8);
});

test("two tabs on one game follow each other", async ({ page, context }) => {
  await play.openSaved(page, "f5");
  const other = await context.newPage();
  await play.open(other);
  await playMoves(other, "d6");
  await expect(square(page, "d6")).toHaveAttribute("data-disc", "white");
  await playMoves(page, "c3");
  await expect(play.discs(other)).toHaveCount(7);
  expect(await play.storedMoves(other)).toEqual(["f5d6c3"]);
});

test("a full disk is announced, and nothing is lost once there is room", async ({ page }) => {
  await play.openSaved(page, "f5");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await playMoves(page, "d6c3");
  await expect(page.locator(".banner")).toContainText("The disk is full");
  expect(await play.storedMoves(page)).toEqual(["f5"]);
  await page.evaluate("window.hasRoom = true");
  await playMoves(page, "d3");
  await expect(page.locator(".banner")).toHaveCount(0);
  expect(await play.storedMoves(page)).toEqual(["f5d6c3d3"]);
});

test("with storage blocked the page says so, and still plays", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await play.open(page);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  await expect(page.locator(".banner")).toContainText("This browser won’t let Gusheh save.");
});

test("a stored game that cannot be replayed says so, and a new one can start", async ({ page }) => {
  await play.openSaved(page, "f5");
  await play.store(page, { games: [["0123456789abcdef", play.savedGame("f5a1")]] });
  await page.reload();
  await expect(play.messages(page)).toContainText("move 2 is not legal");
  await play.newGame(page, []);
  await expect(play.legalSquares(page)).toHaveCount(4);
});
