import { link } from "../coach/games.ts";
import { invite, join, playOut } from "../online/support.ts";
import * as play from "../play/games.ts";
import { expect, holdRequests, playMoves, say, watch, withoutCore } from "../support";
import { launchServer } from "../support/hosts.ts";
import { expectReady, servedTest as test } from "./host.ts";

const levelName = (level) => say("en", "play-level-named", { level, name: say("en", `level-${level}`) });

test("the page outlives its server, and plays online when that is back", async ({
  page,
  browser,
  server,
}) => {
  await play.open(page);
  await expectReady(page);
  await server.pause();
  await page.reload();
  await play.newGame(page, [levelName(8), "6×6"]);
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await play.playToTheEnd(page);
  await link(page, "review-open").click();
  await expect(page.locator(".overview-sides")).toBeVisible({ timeout: 120_000 });
  await expect(page.locator(".banner")).toHaveCount(0);
  await page.evaluate("window.isSameVisit = true");
  await page.goto("./#/online");
  await expect(page.getByText(say("en", "error-unreachable"))).toBeVisible();

  const again = await launchServer(["--data", server.data], {}, new URL(server.url).port);
  const guests = watch(await browser.newContext());
  try {
    await expect(page.getByText(say("en", "error-unreachable"))).toBeHidden();
    const white = await guests.newPage();
    await join(white, await invite(page));
    await playOut({ black: page, white }, "f5d6");
    expect(await page.evaluate("window.isSameVisit")).toBe(true);
  } finally {
    await guests.close();
    await again.stop();
  }
});

test("on plain HTTP an open tab outlives its server too", async ({ page, server }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  // The connection fails once while the page's files are being fetched.
  await page.addInitScript(() => {
    const plain = fetch;
    window.fetch = (url, options) => {
      if (!String(url).endsWith(".css")) return plain(url, options);
      window.fetch = plain;
      return Promise.reject(new TypeError("Failed to fetch"));
    };
  });
  const names = await (await page.request.get("assets.json")).json();
  const isFetchedLast = (request) =>
    request.url().endsWith(names.at(-1)) && request.resourceType() === "fetch";
  await Promise.all([page.waitForEvent("requestfinished", isFetchedLast), play.open(page)]);
  await server.pause();
  await play.newGame(page, [levelName(8)]);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  await page.goto("./#/puzzles/next");
  await expect(page.locator(".exercise[data-phase=asking]")).toBeVisible();
});

test("on plain HTTP the game goes on when the server leaves before the weights are here", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.route(/\.bin$/, (route) => route.abort());
  await Promise.all([page.waitForEvent("worker"), play.open(page)]);
  await server.pause();
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  await page.goto("./#/puzzles");
  await play.button(page, "app-reload").click();
  await expect(page.locator(".toast")).toContainText(say("en", "error-unreachable"));
});

test("no level, hint or review costs the server a search, even before the core is here", async ({ page }) => {
  const searches = async () =>
    (await (await page.request.get("metrics")).text()).match(/searches_asked_total (\d+)/)[1];
  const release = await holdRequests(page.context(), /\.wasm/);
  await play.open(page);
  await play.newGame(page, [levelName(10)]);
  await playMoves(page, "f5");
  await expect(page.locator(".counters")).toContainText("Thinking…");
  release();
  await expect(play.discs(page)).toHaveCount(6);

  const calls = [];
  page.on("request", (request) => request.url().includes("api/call") && calls.push(request.postData()));
  await play.button(page, "play-hint").click();
  await expect(page.locator(".mark-ring, .mark-fill, .hint-note").first()).toBeVisible();
  for (const level of [1, 6, 7, 9]) {
    await play.newGame(page, [levelName(level)]);
    await expect(play.discs(page)).toHaveCount(4);
    await playMoves(page, "f5");
    await expect(play.discs(page)).toHaveCount(6);
  }
  await page.goto(`./#/review?moves=${play.WIPEOUT_8}`);
  await expect(page.locator(".overview-sides")).toBeVisible();
  expect(calls).toEqual([]);
  expect(await searches()).toBe("0");

  await withoutCore(page);
  await page.reload();
  await expect(page.locator(".overview-sides")).toBeVisible();
  expect(Number(await searches())).toBeGreaterThanOrEqual(9);
  await page.goto("./#/settings");
  await expect(page.getByRole("main")).toContainText(say("en", "offline-no-core"));
});
