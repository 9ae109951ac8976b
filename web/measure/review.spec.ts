// A review in the page, of the games in the file that GAMES names, a transcript a line.

import { readFileSync } from "node:fs";
import { expectReady, servedTest as test } from "../tests/hosts/host.ts";
import * as play from "../tests/play/games.ts";

test("review", async ({ page }) => {
  test.setTimeout(0);
  await page.goto("./");
  await expectReady(page);
  const times = [];
  for (const moves of readFileSync(process.env.GAMES, "utf8").match(/^([a-h][1-8])+/gm)) {
    // Each is the first review of its visit, asked for after a second's look at the result.
    await play.openSaved(page, moves);
    await page.locator(".result a[href^='#/review']").waitFor();
    await page.waitForTimeout(1000);
    times.push(await page.evaluate(timeReview));
  }
  for (const name of ["first", "whole"]) {
    const sorted = times.map((time) => time[name]).toSorted((a, b) => a - b);
    console.log(
      `${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms of ${sorted.length}`,
    );
  }
});

/** In the page: from opening the review until its graph begins to fill, and until its overview shows. */
async function timeReview() {
  const began = performance.now();
  const until = async (isThere) => {
    while (!isThere()) await new Promise((resolve) => setTimeout(resolve, 10));
    return Math.round(performance.now() - began);
  };
  document.querySelector(".result a[href^='#/review']").click();
  const first = await until(() => document.querySelector(".graph-white")?.getAttribute("width") > 0);
  return { first, whole: await until(() => document.querySelector(".overview-sides")) };
}
