import { expect, playMoves, square, test, withoutCore } from "../support";
import * as play from "./games.ts";

/** Holds back the computer's replies until `release` is called. */
async function holdReplies(page) {
  const held = [];
  await withoutCore(page);
  await page.route("**/api/call", async (route) => {
    if (route.request().postDataJSON().request.kind !== "choose") return route.continue();
    held.push({ route, response: await route.fetch() });
  });
  const release = async () => {
    const { route, response } = held.shift();
    await route.fulfill({ response });
  };
  return { release, waitFor: (count) => expect.poll(() => held.length).toBe(count) };
}

test("a newcomer's first tap is a move, and the computer answers @both", async ({ page }) => {
  await play.open(page);
  await square(page, "f5").dblclick();
  await expect(play.discs(page)).toHaveCount(6);
  await expect.poll(() => play.storedMoves(page)).toEqual([expect.stringMatching(/^f5(d6|f6|f4)$/)]);
});

test("taps, undo and a new game while it thinks let no stale reply land", async ({ page }) => {
  const replies = await holdReplies(page);
  await play.open(page);
  await playMoves(page, "f5");
  await replies.waitFor(1);
  await expect(page.locator(".counters")).toContainText("Thinking…");
  for (const name of ["d6", "f6", "c4"]) await square(page, name).click();
  await expect(play.discs(page)).toHaveCount(5);

  await play.button(page, "play-undo").click();
  await playMoves(page, "d3");
  await replies.waitFor(2);
  await replies.release();
  await play.newGame(page, ["6×6"]);
  await replies.release();
  await playMoves(page, "c2");
  await replies.waitFor(1);
  await replies.release();
  await expect
    .poll(async () => (await play.storedMoves(page)).sort())
    .toEqual([expect.stringMatching(/^c2(b2|d2|b4)$/), "d3"]);
});

/** Makes the top level's search endless, in a worker or on a server, and notes what becomes of it. */
function searchForEver() {
  const isSearch = (message) => /"choose".*"level":10/.test(message);
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!isSearch(message.request ?? JSON.stringify(message)))
      return postMessage.call(this, message, ...rest);
    window.search = "running";
    this.terminate = () => {
      window.search = "ended";
      terminate.call(this);
    };
  };
  const ask = fetch;
  window.fetch = (url, options) => {
    if (!isSearch(options?.body)) return ask(url, options);
    window.search = "running";
    return new Promise((_, reject) => {
      options.signal.onabort = () => {
        window.search = "ended";
        reject(options.signal.reason);
      };
    });
  };
}

test("undo cancels the top level's search, and play goes on @both", async ({ page }) => {
  await page.addInitScript(searchForEver);
  await play.openSaved(page, play.BLOCKED_8.slice(0, 44), play.against(10));
  await playMoves(page, "c6");
  await expect(page.locator(".counters")).toContainText("Thinking…");
  await expect.poll(() => page.evaluate("window.search")).toBe("running");
  await page.keyboard.press("KeyU");
  // Sooner than the page would give up on a silent search by itself.
  await expect.poll(() => page.evaluate("window.search"), { timeout: 8000 }).toBe("ended");
  await expect(play.discs(page)).toHaveCount(26);
  await play.newGame(page, ["Level 1, Chick"]);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  expect(await play.storedMoves(page)).toContain(play.BLOCKED_8.slice(0, 44));
});

test("with no core of its own, a lost server is announced, and the game goes on when it is back", async ({
  page,
}) => {
  await withoutCore(page);
  await play.open(page);
  await page.route("**/api/call", (route) => route.abort());
  await playMoves(page, "f5");
  await expect(page.locator(".banner")).toContainText("Can’t reach the server. Your game is safe");
  await expect(play.discs(page)).toHaveCount(5);
  await page.unroute("**/api/call");
  await expect(play.discs(page)).toHaveCount(6);
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("the hint is the exactly best move in an ending @both", async ({ page }) => {
  await play.openSaved(page, play.PERFECT_6.slice(0, 36), { size: 6 });
  const result = page.locator(".result");
  for (;;) {
    await play.legalSquares(page).or(result).first().waitFor();
    if (await result.isVisible()) break;
    await page.keyboard.press("KeyH");
    await page.locator("[data-legal]:has(.mark-ring)").click();
  }
  await expect(page.locator(".result-score")).toHaveText("16 20");
});

test("there is no hint during a live online game", async ({ page }) => {
  const players = { black: { me: true }, white: {} };
  const live = play.savedGame("f5", { id: "live", source: "online", players, updatedAt: Date.now() });
  await play.openSaved(page, "f5", {}, [live]);
  await play.button(page, "play-hint").click();
  await expect(page.getByText("The engine stays off").first()).toBeVisible();
  await expect(page.locator(".mark-ring")).toHaveCount(0);
});

test("recent results suggest a step up or down", async ({ page }) => {
  const ended = (winner, level, updatedAt) => {
    const result = { winner, reason: "resign", score: null };
    return { ...play.against(level), id: `game${updatedAt}`, updatedAt, result };
  };
  const earlier = (...games) => games.map((fields) => play.savedGame("f5", fields));

  await play.openSaved(page, "f5", ended("black", 3, 2), earlier(ended("black", 3, 1)));
  await expect(page.locator(".result")).toContainText("2 wins in a row! Ready for Cat?");
  await page.getByRole("button", { name: "Play Cat" }).click();
  await expect(page.locator(".counters")).toContainText("CatLevel 4");

  await play.button(page, "play-new").click();
  await expect(page.locator("label:has(.levels-beaten)")).toHaveText("3");

  await play.openSaved(page, "f5", ended("white", 4, 5), earlier(ended("white", 4, 3), ended("white", 4, 4)));
  await expect(page.locator(".result")).toContainText("Warm up against Rabbit?");
});

test("a new game that cannot be fetched says so, and leaves the game as it is", async ({ page }) => {
  await page.route("**/NewGameSheet*.js", (route) => route.abort());
  await play.open(page);
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.getByText("Check your connection, then reload.").first()).toBeVisible();
  await expect(play.discs(page)).toHaveCount(4);
});
