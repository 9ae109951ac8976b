import * as play from "../play/games.ts";
import { expect, playMoves } from "../support";
import { launchOptions } from "../support/chromium.ts";
import { expectReady, test } from "./host.ts";

// Without SSE4.1, V8 really refuses SIMD128.
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--js-flags=--no-enable-sse4-1"] },
});
test.skip(process.arch !== "x64", "only on x86-64 can SIMD128 be switched off");

test("a browser without SIMD128 gets the plain core, and plays offline @site", async ({ page, host }) => {
  await play.open(page);
  await expectReady(page);
  expect(host.asked.filter((name) => name.includes(".wasm"))).toEqual([expect.stringContaining("plain")]);
  host.stop();
  await page.reload();
  await play.newGame(page, ["Level 10, Simorgh"]);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
});
