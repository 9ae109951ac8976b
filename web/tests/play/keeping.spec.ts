import { ending, link, openGame } from "../coach/games.ts";
import { expect, playMoves, say, square, test, withoutCore } from "../support";
import * as play from "./games.ts";

const ticks = async (page) => {
  await play.button(page, "play-new").click();
  await page.getByRole("radio", { name: say("en", "play-opponent-computer") }).check();
  return page.locator("label:has(.levels-beaten)");
};

test("Undo after a win leaves the win and its tick, and a move begins another game", async ({ page }) => {
  await play.openSaved(page, play.WIPEOUT_8.slice(0, -2), play.against(3));
  await playMoves(page, "c5");
  const results = async () => Object.values(await play.stored(page, "games"));
  await expect.poll(results).toMatchObject([{ result: { winner: "black" } }]);
  const won = await results();

  await play.button(page, "play-undo").click();
  await expect(square(page, "c5")).toHaveAttribute("data-legal");
  expect(await results()).toEqual(won);
  await expect(play.announced(page)).toContainText("Taken back: Black 7, White 5. Black to move.");
  await play.button(page, "play-redo").click();
  await expect(page.locator(".result")).toContainText("You won!");
  await expect(play.announced(page)).toContainText("Played again: Black 13, White 0.");

  await play.button(page, "play-undo").click();
  await play.legalSquares(page).first().click();
  await expect.poll(results).toHaveLength(2);
  expect(await results()).toContainEqual(won[0]);
  await expect(await ticks(page)).toHaveText("3");
});

test("a game that was taken over one move from a win earns no tick", async ({ page }) => {
  const result = { winner: "black", reason: "resign", score: null };
  await play.openSaved(page, "f5", { ...play.against(2), result });
  await page.goto(`./#/analysis?size=8&moves=${play.WIPEOUT_8.slice(0, -2)}`);
  await play.button(page, "analysis-play").click();
  await page.getByRole("radio", { name: "Level 10" }).check();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: say("en", "analysis-play.start") })
    .click();
  await expect(page).toHaveURL(/#\/play$/);
  await playMoves(page, "c5");
  await expect(page.locator(".result")).toContainText("You won!");
  await expect(await ticks(page)).toHaveText(["2"]);
});

test("a review blames nobody for the moves before the hand-over", async ({ page }) => {
  // Black's e5 throws the win away, before the two players take over.
  const played = ending("e5", { source: "import", players: { black: {}, white: {} } });
  await play.openSaved(page, "f5", {}, [{ ...played, id: "theirs" }]);
  await page.goto("./#/games/theirs");
  await play.button(page, "play-menu").click();
  await play.button(page, "games-play-on.friend").click();
  await expect(page).toHaveURL(/#\/play$/);
  await play.playToTheEnd(page);
  await link(page, "review-open").click();
  await expect(page.locator(".overview-side[data-side=black]")).toContainText(
    say("en", "review-accuracy", { mistakes: 0 }),
  );
  await expect(page.locator(".overview")).toContainText("You took this game over at move 2.");
  await expect(page.locator(".moment").filter({ hasText: "Move 1" })).toHaveCount(0);
  await page.goto("./#/puzzles/mistakes");
  await expect(page.getByText(say("en", "mistakes-none"))).toBeVisible();
});

test("a reload keeps each tab's own game", async ({ page, context }) => {
  await play.openSaved(page, "f5");
  const other = await context.newPage();
  await play.open(other);
  await play.newGame(other, [say("en", "play-opponent-friend"), "6×6"]);
  await expect.poll(async () => (await play.stored(other, "settings"))["unplayed-game"]).toBeTruthy();
  await page.reload();
  await playMoves(page, "d6");
  await expect.poll(() => play.storedMoves(page)).toEqual(["f5d6"]);
  await other.reload();
  await expect(other.getByRole("gridcell")).toHaveCount(36);
});

test("while a new game cannot be fetched, the old position is not shown as its own", async ({ page }) => {
  await withoutCore(page);
  await play.openSaved(page, "f5d6c3");
  await page.route("**/api/call*", (route) => route.abort());
  await play.newGame(page, ["6×6"]);
  await expect(page.locator(".banner")).toBeVisible();
  await expect(page.locator("main [data-square]")).toHaveCount(36);
  await page.unroute("**/api/call*");
  await expect(play.discs(page)).toHaveCount(4);
});

test("the coach's offer waits through a visit to the glossary, and Show me has a worded way back", async ({
  page,
}) => {
  await openGame(page, ending(""), [["coach-on", true]]);
  await expect(page.locator("html")).toHaveAttribute("data-coach", "on");
  await playMoves(page, "e5");
  const offer = page.getByRole("region", { name: say("en", "coach-offer") });
  await offer.getByRole("link").click();
  await link(page, "rules-open").click();
  await expect(page.locator(".definition[open]")).toBeVisible();
  await page.goBack();
  await play.button(page, "coach-take-back").click();
  await expect(square(page, "e5")).toHaveAttribute("data-legal");

  for (const id of ["play-hint", "coach-hint-where", "coach-hint-which", "coach-show"]) {
    await play.button(page, id).click();
  }
  await expect(play.button(page, "coach-stop-showing")).toHaveText(say("en", "coach-stop-showing"));
});
