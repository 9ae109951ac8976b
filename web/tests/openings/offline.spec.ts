import { expectReady, isBook, test } from "../hosts/host.ts";
import * as play from "../play/games.ts";
import { expect, playMoves } from "../support";
import { learnSlipAndReturn, playAndReviewDealtGame } from "./journeys.ts";

test("offline after one visit: a line is learned and comes back, and a dealt game is reviewed @site", async ({
  page,
  context,
  host,
}) => {
  await play.open(page);
  await expectReady(page);
  host.stop();
  await context.setOffline(true);
  await page.reload();
  await playAndReviewDealtGame(page);
  await learnSlipAndReturn(page);
});

test("the book is fetched only when it is first needed @site", async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await play.open(page);
  await play.newGame(page, ["Two players"]);
  await playMoves(page, "f5d6");
  await expect(play.messages(page)).toContainText("Perpendicular Opening");
  expect(host.asked.filter(isBook)).toEqual([]);
  await page.goto("./#/analysis");
  await expect(page.locator(".book-move")).toHaveCount(4);
  expect(host.asked.filter(isBook)).toHaveLength(1);
});
