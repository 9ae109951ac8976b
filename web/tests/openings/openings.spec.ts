import { readFileSync } from "node:fs";
import { link } from "../coach/games.ts";
import { downloaded, paste, rows } from "../games/support.ts";
import { answer, mainButton, panel } from "../learn/course.ts";
import * as play from "../play/games.ts";
import { expect, expectAccessible, playMoves, say, square, test, withoutCore } from "../support";
import { bookMoves, learnSlipAndReturn, playAndReviewDealtGame } from "./journeys.ts";

test("a line is learned, slipped in, and met again at growing intervals", ({ page }) =>
  learnSlipAndReturn(page));

test("a dealt game is played, reviewed and dealt again", ({ page }) => playAndReviewDealtGame(page));

test("an equally good move and a good answer to a deviation are no fault", async ({ page }) => {
  await withoutCore(page);
  await page.route("**/api/call", (route) =>
    route.request().postDataJSON().request.kind === "reply"
      ? route.fulfill({ json: { kind: "reply", square: "f6" } })
      : route.continue(),
  );
  await play.open(page);
  await play.store(page, JSON.parse(readFileSync(new URL("lines-v1.json", import.meta.url), "utf8")));
  await page.goto("./#/openings/train");
  await playMoves(page, "f5");
  await expect(panel(page, "asking")).toContainText(say("en", "openings-ask.detour"));
  await playMoves(page, "e6");
  await expect(answer(page, true)).toHaveText(say("en", "openings-answered"));
  await mainButton(page).click();
  await playMoves(page, "c5");
  await expect(answer(page, true)).toHaveText(say("en", "openings-as-good", { move: "c3" }));
  await expectAccessible(page);
  await mainButton(page).click();
  await playMoves(page, "c3");
  await expect(answer(page, true)).toContainText(say("en", "openings-remembered"));

  await play.button(page, "openings-play-on").click();
  await page.getByRole("radio", { name: "Level 10, Simorgh" }).check();
  const asked = page.waitForResponse((reply) => reply.request().postData()?.includes('"choose"'));
  await play.button(page, "analysis-play.start").click();
  expect((await asked).request().postDataJSON().area).toBe("openings");
  await expect(square(page, bookMoves("f5d6c3")[0].move)).toHaveAttribute("data-disc", "white");
});

test("the analysis board has the book and the name, turns and mirrors, and keeps a line", async ({
  page,
}) => {
  const first = page.getByRole("gridcell").first();
  await page.goto("./#/analysis?moves=c4e3f6e6");
  await page.locator(".book-move", { hasText: "Tiger" }).click();
  await expect(page.locator(".opening-line")).toHaveText("Tiger");

  await play.button(page, "board-turn").click();
  await expect(first).toHaveAttribute("data-square", "a8");
  await expect(page.locator(".board-columns, .board-rows")).toHaveText(["87654321", "abcdefgh"]);
  await first.press("ArrowRight");
  await expect(square(page, "a7")).toBeFocused();
  await play.button(page, "board-mirror").click();
  await expect(first).toHaveAttribute("data-square", "a1");
  await expect(page.locator(".board-columns, .board-rows")).toHaveText(["12345678", "abcdefgh"]);
  await expectAccessible(page);

  await page.getByRole("switch", { name: say("en", "play-book") }).uncheck();
  await expect(page.locator(".book-move")).toHaveCount(0);
  await link(page, "analysis-practise").click();
  await page.getByRole("radio", { name: "White" }).check();
  await play.button(page, "openings-learn").click();
  await panel(page, "asking").waitFor();
  await link(page, "app-close").click();
  await expect(rows(page)).toHaveText([/Tiger.*White.*Not learned yet/]);
});

test("My games finds an opening in either language, and review says who left the book", async ({ page }) => {
  await page.goto("./#/games");
  await paste(page, '[Black "A"] c4e3f6e6f5b3\n\n[Black "B"] [Dealt "2"] f5f6e6f4\n');
  await expect(rows(page)).toHaveCount(2);
  for (const typed of ["ببر", "tiger"]) {
    await page.getByRole("searchbox").fill(typed);
    await expect(rows(page)).toHaveText([/Tiger/]);
  }
  await rows(page).getByRole("link").click();
  await link(page, "games-review").click();
  const opening = page.getByRole("region", { name: say("en", "book-title") });
  await expect(opening).toContainText(/White left the book at move .?6.? with .?b3.?, which cost/);
  await link(page, "book-practise.named", "en", { side: "White" }).click();
  await expect(page.locator(".line-facts")).toContainText(
    `c4 e3 f6 e6 f5 ${bookMoves("c4e3f6e6f5")[0].move}`,
  );
});

test("dealt moves stay marked through a link, saving and a file", async ({ page }) => {
  await page.goto("./#/game?size=8&start=standard&moves=f5f6e6f4&dealt=2&v=1");
  await play.button(page, "games-save").click();
  await link(page, "games-review").waitFor();
  await expect(page.locator(".move-list [data-dealt=true]")).toHaveCount(2);
  await play.button(page, "games-share").click();
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(/&dealt=2&/);
  const { text } = await downloaded(page, page.getByRole("button", { name: "PGN" }));
  expect(text).toContain('[Dealt "2"]');
});
