// From the tap on "Pair" until the round is drawn, for 300 players over seven rounds.

import { desk } from "../tests/events/support.ts";
import { file } from "../tests/games/support.ts";
import { expectReady, servedTest as test } from "../tests/hosts/host.ts";

const PLAYERS = 300;

/** Rounds in which nobody meets twice, with scores by chance. */
function results(rounds) {
  const rows = Array.from({ length: (rounds * PLAYERS) / 2 }, (_, game) => {
    const [round, board] = [Math.floor((2 * game) / PLAYERS), game % (PLAYERS / 2)];
    const pair = [`A${board}`, `B${(board + round) % (PLAYERS / 2)}`];
    return [round + 1, ...(round % 2 ? pair : pair.reverse()), 12 + Math.floor(41 * Math.random())].join(",");
  });
  return file("results.csv", rows.join("\n"));
}

test("pairing", async ({ page, context }) => {
  await page.goto("./");
  await expectReady(page);
  await context.setOffline(true);
  for (const rounds of [1, 3, 6, 10]) {
    await page.goto("./#/events");
    await page.locator("input[type=file]").setInputFiles(results(rounds));
    const name = desk(page, "en").words("events-pair", { round: rounds + 1 });
    const took = await page.getByRole("button", { name }).evaluate(async (button) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector("[data-open=true]")) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - began;
    });
    console.log(`round ${rounds + 1}: ${Math.round(took)} ms`);
  }
});
