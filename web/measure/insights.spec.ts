// The background review of the first 200 games in the file that GAMES names, a transcript a line.
// SLOWDOWN=4 throttles the page's main thread.

import { readFileSync } from "node:fs";
import { expectReady, servedTest as test } from "../tests/hosts/host.ts";
import { button, savedGame, store } from "../tests/play/games.ts";

test("insights", async ({ page, context }) => {
  test.setTimeout(0);
  await page.goto("./");
  await expectReady(page);
  const transcripts = readFileSync(process.env.GAMES, "utf8")
    .match(/^([a-h][1-8])+/gm)
    .slice(0, 200);
  const result = { winner: null, reason: "unknown", score: null };
  const games = transcripts.map((moves, index) => {
    const players = { black: { me: index % 2 === 0 }, white: { me: index % 2 === 1 } };
    return [
      `game${index}`,
      savedGame(moves, { id: `game${index}`, createdAt: index, source: "import", players, result }),
    ];
  });
  await store(page, { games });
  await context.setOffline(true);
  await page.goto("./#/insights");
  await button(page, "insights-start").waitFor();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.SLOWDOWN ?? 1) });
  console.log(`${games.length} games:`, await page.evaluate(watchReview));
});

/** In the page. The browser reports only tasks of 50 ms or more, so a timer also notes its longest wait. */
async function watchReview() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const began = performance.now();
  document.querySelector(".insights-review > button").click();
  let longestWait = 0;
  while (document.querySelector(".insights-review") || !document.querySelector(".weakness")) {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 4));
    longestWait = Math.max(longestWait, performance.now() - before);
  }
  return {
    seconds: Math.round((performance.now() - began) / 1000),
    longTasks: tasks.length,
    longestTaskMs: Math.max(0, ...tasks.map(({ duration }) => duration)),
    longestWaitMs: Math.round(longestWait),
  };
}
