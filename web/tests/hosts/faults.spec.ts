import * as play from "../play/games.ts";
import { expect, playMoves, say } from "../support";
import { expectReady, isWeights, test } from "./host.ts";

const INDEX_PAGE = "<!doctype html><title>Welcome</title>";

/** Answers each file that `isHit` picks with an index page and status 200, once, and lets browsers cache that. */
function wrongOnce(host, isHit) {
  const hit = new Set();
  host.edit = (name, bytes, response) => {
    if (!isHit(name) || hit.has(name)) return bytes;
    hit.add(name);
    response.setHeader("cache-control", "max-age=31536000");
    return INDEX_PAGE;
  };
  return hit;
}

/** The names of the cached files that hold the index page. */
function wronglyCached(page) {
  return page.evaluate(async (wrong) => {
    const found = [];
    for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name)))) {
      for (const request of await cache.keys()) {
        if ((await (await cache.match(request)).text()) === wrong) found.push(request.url);
      }
    }
    return found;
  }, INDEX_PAGE);
}

async function expectReviewOffline(page, host) {
  host.stop();
  await page.goto("about:blank");
  await page.goto(`./#/review?moves=${play.WIPEOUT_8}`);
  await expect(page.locator(".overview-sides")).toBeVisible();
}

test("an index page in place of a file is never kept @both", async ({ page, host }) => {
  const hit = wrongOnce(host, (name) => isWeights(name) || /\.wasm|ReviewPage/.test(name));
  await play.open(page);
  await expectReady(page);
  expect(hit.size).toBeGreaterThanOrEqual(4);
  expect(await wronglyCached(page)).toEqual([]);
  await expectReviewOffline(page, host);
});

test("a cache that has gone bad is not called ready, and is mended @site", async ({ page, host }) => {
  await play.open(page);
  await expectReady(page);
  await page.evaluate(async (wrong) => {
    const cache = await caches.open((await caches.keys()).at(-1));
    const spoilt = (await cache.keys()).filter(({ url }) => /\.bin$|\.wasm|ReviewPage/.test(url));
    await Promise.all(spoilt.map((request) => cache.put(request, new Response(wrong))));
  }, INDEX_PAGE);
  expect((await wronglyCached(page)).length).toBeGreaterThanOrEqual(4);
  host.edit = (name, bytes) => (/ReviewPage/.test(name) ? Promise.reject() : bytes);
  await page.goto("./#/settings");
  await page.reload();
  await expect(page.getByRole("main")).toContainText(say("en", "offline-failed"));
  host.edit = (_name, bytes) => bytes;
  await expectReady(page);
  expect(await wronglyCached(page)).toEqual([]);
  await expectReviewOffline(page, host);
});

test("after a 503, storing for offline use is tried again unasked @site", async ({ page, host }) => {
  host.edit = (name, bytes, response) => {
    if (name === "icon-512.png") response.statusCode = 503;
    return bytes;
  };
  await page.goto("./#/settings");
  await expect(page.getByRole("main")).toContainText(say("en", "offline-failed"));
  host.edit = (_name, bytes) => bytes;
  await expectReady(page);
});

for (const [what, pattern] of [
  ["the script", /^assets\/index-.*\.js$/],
  ["the style sheet", /^assets\/index-.*\.css$/],
  ["a message file", /^assets\/board-.*\.js$/],
]) {
  test(`when ${what} fails at the start, the page says so and offers a way on @site`, async ({
    page,
    host,
  }) => {
    host.edit = (name, bytes) => (pattern.test(name) ? Promise.reject() : bytes);
    await page.goto("./");
    await expect(page.getByText("Gusheh has not started yet.")).toBeVisible();
    await expect(page.getByText("گوشه هنوز باز نشده است.")).toBeVisible();
    host.edit = (_name, bytes) => bytes;
    await page.getByRole("link", { name: "Try again" }).click();
    await expect(page.locator("#not-started")).toBeHidden();
    await expect(play.legalSquares(page)).toHaveCount(4);
  });
}

test("a wrong script in the browser's cache does not outlive Try again @site", async ({ page, host }) => {
  wrongOnce(host, (name) => /^assets\/(board-|worker-).*\.js$/.test(name));
  await page.goto("./#/analysis");
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(play.legalSquares(page)).toHaveCount(4);
  expect(page.url()).toContain("#/analysis");
});

test("a review waits for the full weights @site", async ({ page, host }) => {
  host.edit = (name, bytes) => (isWeights(name) ? Promise.reject() : bytes);
  await page.goto(`./#/review?moves=${play.WIPEOUT_8}`);
  await expect(page.locator(".banner")).toContainText(say("en", "app-download-stalled"));
  await expect(page.getByText(say("en", "review-progress", { done: 0, total: 9 }))).toBeVisible();
  host.edit = (_name, bytes) => bytes;
  await expect(page.locator(".overview-sides")).toBeVisible();
});

const ILLEGAL = { json: '{"error":{"code":"bad-game","message":"","details":{"number":1}}}' };
const FAULTS = {
  "calls a move illegal": ILLEGAL,
  crashes: { crash: "unreachable" },
  "talks nonsense": { json: "{" },
};

/** Makes the workers that run now, or all workers, give `answer` to everything. */
function spoilWorkers(page, answer, which) {
  return page.evaluate(
    ([data, which]) => {
      const spoilt = new Set(window.workers);
      const { postMessage } = Worker.prototype;
      window.spoiling = 0;
      Worker.prototype.postMessage = function (order) {
        if (window.isMended || (which === "running" && !spoilt.has(this)))
          return postMessage.call(this, order);
        window.spoiling++;
        if (order.request) setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
      };
    },
    [answer, which],
  );
}

test.describe("a faulty core", () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      window.workers = [];
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          window.workers.push(this);
        }
      };
    });
    await play.open(page);
    await expectReady(page);
    await play.newGame(page, ["Two players"]);
    await playMoves(page, "f5");
    await expect(play.legalSquares(page)).toHaveCount(3);
  });

  test("is replaced, and the game goes on @site", async ({ page }) => {
    for (const [index, answer] of Object.values(FAULTS).entries()) {
      await spoilWorkers(page, answer, "running");
      await playMoves(page, ["d6c3", "d3c4", "f4f6"][index]);
      expect(await page.evaluate("window.spoiling")).toBeGreaterThan(0);
    }
    await expect.poll(() => play.storedMoves(page)).toEqual(["f5d6c3d3c4f4f6"]);
  });

  test("that stays faulty leaves the game to the server", async ({ page }) => {
    await spoilWorkers(page, ILLEGAL, "all");
    await playMoves(page, "d6c3d3");
    await expect.poll(() => play.storedMoves(page)).toEqual(["f5d6c3d3"]);
  });

  test("with no server to ask is named as the cause, and costs no game @site", async ({ page }) => {
    await spoilWorkers(page, FAULTS.crashes, "all");
    await playMoves(page, "d6");
    await expect(play.messages(page)).toContainText(say("en", "error-core-failed"));
    await page.evaluate("window.isMended = true");
    await play.button(page, "app-retry").click();
    await playMoves(page, "c3");
    await expect.poll(() => play.storedMoves(page)).toEqual(["f5d6c3"]);
  });
});
