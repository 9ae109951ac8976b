import { link } from "../coach/games.ts";
import { button } from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, square, test } from "../support";
import { answer, bestMove, mainButton, panel, playOut, puzzles, sideOf } from "./course.ts";

const drill = (page, name) => page.locator(`[data-drill=${name}]`);
const cellsOf = (page) =>
  page
    .locator("main [data-square]")
    .evaluateAll((all) =>
      all.map(({ dataset }) => ({ black: "X", white: "O" })[dataset.disc] ?? "-").join(""),
    );

async function onBoard(page) {
  await panel(page, "asking").waitFor();
  const cells = await cellsOf(page);
  return puzzles().find(({ board }) => board === cells);
}

test.describe("in Persian", () => {
  test.use({ locale: "fa" });

  test("a line is counted with the discs still, grows when it is right, and is then played out", async ({
    page,
  }) => {
    /** The mover's discs at the end of the line that a screen reader hears, by the rules on the server. */
    const count = async () => {
      await panel(page, "asking").waitFor();
      const side = await sideOf(page);
      const moves = (await page.locator(".exercise ol").textContent()).match(/[a-h][1-8]/g).join("");
      const game = { size: 8, start: "standard", setup: `${await cellsOf(page)} ${side}`, moves };
      const data = { area: "play", request: { kind: "view", game } };
      const { discs } = await (await page.request.post("./api/call", { data })).json();
      return discs[side === "X" ? "black" : "white"];
    };
    const field = page.getByRole("textbox");
    await page.goto("./#/puzzles");
    await drill(page, "counting").click();
    const first = await count();
    await field.fill("۹۹");
    await expect(button(page, "counting-check", "fa")).toHaveAttribute("aria-disabled", "true");
    await expectAccessible(page);
    await field.fill(first.toLocaleString("fa"));
    await field.press("Enter");
    await expect(answer(page, true)).toBeVisible();
    await page.keyboard.press("Enter");

    await expect(page.locator("main .mark-label")).toHaveCount(2);
    const [second, cells] = [await count(), await cellsOf(page)];
    await page.reload();
    await field.fill(String(second));
    expect(await cellsOf(page)).toBe(cells);
    await button(page, "counting-fewer", "fa").click();
    await mainButton(page).click();
    await expect(answer(page, false)).toContainText(second.toLocaleString("fa"));
    await expect(page.locator(".counting-sum > [data-played=true]")).toHaveCount(3);
    await expect(page.locator("main [data-disc=none]")).toHaveCount(0);
    await expectAccessible(page);
    await link(page, "puzzles-all", "fa").click();
    await expect(drill(page, "counting")).toContainText(say("fa", "drill-counting.best", { count: 1 }));
  });
});

test("an ending is lost to the solver, begun again, and won across a reload", async ({ page }) => {
  const { id, turn, tempting, score } = puzzles().find(
    ({ board, score }) => board.replace(/[XO]/g, "").length === 4 && score > 0,
  );
  const isMyTurn = page.getByText(say("en", "ending-your-turn"));
  const finish = async () => {
    for (;;) {
      await isMyTurn.or(page.locator(".exercise-answer")).waitFor();
      if (!(await isMyTurn.isVisible())) return;
      await playMoves(page, await bestMove(page, turn === "black" ? "X" : "O"));
    }
  };
  await page.goto("./#/puzzles");
  await drill(page, "ending").click();
  expect(await onBoard(page)).toMatchObject({ proven: true });
  await expectAccessible(page);

  await page.goto(`./#/puzzles/ending/${id}`);
  await expect.poll(async () => (await onBoard(page)).id).toBe(id);
  await playMoves(page, tempting);
  await expect(page).toHaveURL(new RegExp(`moves=${tempting}`));
  await page.reload();
  await expect(square(page, tempting)).not.toHaveAttribute("data-disc", "none");
  await finish();
  await expect(answer(page, false)).toContainText(say("en", "ending-short", { best: score }));
  await button(page, "ending-again").click();
  await finish();
  await expect(answer(page, true)).toContainText(say("en", "ending-perfect"));
  await link(page, "puzzles-all").click();
  await expect(drill(page, "ending")).toContainText(say("en", "drill-ending.best", { count: 1 }));
});

test("a run loses no time to a reload or a hidden tab, ends on time or on misses, and keeps its best", async ({
  page,
}) => {
  const timer = page.getByRole("timer");
  await page.clock.install();
  await page.goto("./#/puzzles");
  await drill(page, "run").click();
  await button(page, "puzzles-start").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "puzzles-start").click();
  const next = () =>
    expect(async () => {
      await page.clock.runFor(200);
      expect(await panel(page, "asking").or(page.locator(".run-card")).isVisible()).toBe(true);
    }).toPass({ intervals: [20] });
  await next();
  await playMoves(page, (await onBoard(page)).solutions[0]);
  await expect(answer(page, true)).toBeVisible();
  await next();
  const second = await onBoard(page);
  const think = async (milliseconds) => {
    // The page's own timer is set a frame after the clock starts.
    await page.clock.runFor(200);
    await page.clock.fastForward(milliseconds - 200);
  };
  await think(30_000);
  await expect(timer).toHaveText(/2:(30|29)/);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.fastForward(300_000);
  await expect(page.locator(".paused")).toBeVisible();
  await button(page, "run-resume").click();
  await think(10_000);
  await expect(timer).toHaveText(/2:(20|19)/);
  const left = await timer.textContent();
  await page.reload();
  await page.clock.resume();
  await expect(timer).toHaveText(left);
  await expectAccessible(page);
  await button(page, "run-resume").click();
  expect((await onBoard(page)).id).toBe(second.id);
  await think(141_000);
  await expect(page.locator(".run-card")).toContainText(say("en", "run-record"));

  await button(page, "run-again").click();
  for (let miss = 0; miss < 3; miss++) {
    await playMoves(page, (await onBoard(page)).tempting);
    await expect(answer(page, false)).toBeVisible();
    await next();
  }
  await expect(page.locator(".run-card")).toContainText(say("en", "drill-run.best", { count: 1 }));
  await expect(page.locator(".run-misses > a")).toHaveCount(3);
  await expectAccessible(page);
});

test("a middle game says that it is not proven, also of a wrong try, and a set leads back to the path", async ({
  page,
}) => {
  await page.goto("./#/puzzles");
  await expect(page.locator(".daily > b")).toHaveText(["Easy", "Medium", "Hard"]);
  await drill(page, "middle").click();
  const { tempting, solutions } = await onBoard(page);
  await expect(page.locator(".puzzle-task")).toContainText(say("en", "puzzles-not-proven"));
  await playMoves(page, tempting);
  await expect(answer(page, false)).toContainText(say("en", "exercise-remark-estimate"));
  await button(page, "exercise-retry").click();
  await playMoves(page, solutions[0]);
  await expect(answer(page, true)).toContainText(say("en", "puzzles-outcome-estimated"));
  await expectAccessible(page);

  await page.goto("./#/puzzles/set?theme=frontier-wall&count=2");
  for (const at of [1, 2]) {
    const title = say("en", "puzzles-in-set", { name: "Frontier walls", at, count: 2 });
    await expect(page.locator(".exercise-name")).toContainText(title);
    await page.reload();
    expect((await onBoard(page)).theme).toBe("frontier-wall");
    await playOut(page, await sideOf(page));
    if (at === 1) await mainButton(page).click();
  }
  await expect(mainButton(page)).toHaveAttribute("href", "#/learn/next");
});
