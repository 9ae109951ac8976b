import { expect, expectAccessible, playMoves, say, test, watch } from "../support";
import {
  button,
  downloaded,
  expectDiscs,
  paste,
  rows,
  startTwoPlayers,
  WIPEOUT,
  withClubGames,
} from "./support";

test("a game is saved as it is played, followed by another tab, deleted, brought back and continued @both", async ({
  page,
  context,
}) => {
  const list = await context.newPage();
  await list.goto("./#/games");
  await expect(list.getByText(say("en", "games-empty"))).toBeVisible();
  await startTwoPlayers(page);
  await playMoves(page, "f5d6c3");
  await expect(rows(list)).toContainText("Unfinished, 3 moves");
  await page.close();

  await list.getByRole("button", { name: "Delete Black – White" }).click();
  await expect(rows(list)).toHaveCount(0);
  await button(list, "app-undo").click();
  await expect(rows(list)).toHaveCount(1);
  await list.reload();
  await list.getByRole("button", { name: "Continue Black – White" }).click();
  await playMoves(list, "d3");
  await expectDiscs(list, 4, 4);
  await list.getByRole("link", { name: say("en", "nav-games") }).click();
  await expect(rows(list)).toHaveText([/Unfinished, 4 moves/]);
});

test("a search for moves lists the games that begin so, and only those are deleted", async ({ page }) => {
  await page.goto("./#/games");
  await paste(
    page,
    ["f5d6c3d3c4f4", "f5d6c4d3c3", "c4c3d3c5d6f4f5"]
      .map((moves) => `[Date "2021.03.11"] ${moves}`)
      .join("\n\n"),
  );
  await expect(rows(page)).toHaveCount(3);
  await page.getByRole("searchbox").fill("1. F5 d6 2. c3 d3 3.c4 2021-03-11");
  await expect(rows(page)).toHaveText([/6 moves/]);
  await button(page, "games-manage").click();
  await page.getByRole("button", { name: "Delete the listed game 2 other games stay" }).click();
  await button(page, "games-show-all").click();
  await expect(rows(page)).toHaveText([/5 moves/, /7 moves/]);
});

test("a search takes any spelling, and what it lists can be downloaded and deleted", async ({ page }) => {
  await withClubGames(page);
  await expectAccessible(page);
  for (const [typed, name] of [
    ["ZOE spring", "Zoë <b>"],
    ["6x6", "Kian"],
    ["مريم ۲۰۲۴", "Zoë"],
    ["2024-3-20", "Zoë"],
    ["on time", "Kian"],
  ]) {
    await page.getByRole("searchbox").fill(typed);
    await expect(rows(page)).toContainText([name]);
    await expect(rows(page)).toHaveCount(1);
  }
  await button(page, "games-manage").click();
  const { name, text } = await downloaded(page, button(page, "games-format.sgf"));
  expect(name).toMatch(/\.sgf$/);
  expect(text).toMatch(
    /^\(;FF\[4\]GM\[2\]CA\[UTF-8\]SZ\[6\]EV\[Winter Cup\]PB\[Kian\]PW\[Sara\]RE\[W\+T\][^(]*$/,
  );
  await page.getByRole("button", { name: "Delete the listed game" }).click();
  await button(page, "games-show-all").click();
  await expect(rows(page)).toHaveText([/Spring Cup, Mar 20, 2024/]);
});

test("a game is replayed, pictured and played on from any move", async ({ page }) => {
  await withClubGames(page);
  await page.getByRole("link", { name: /Zoë/ }).click();
  await expectDiscs(page, 13, 0);
  await expectAccessible(page);
  await button(page, "games-step.first").click();
  await page.keyboard.press("ArrowRight");
  await button(page, "games-step.next").click();
  await expectDiscs(page, 3, 3);

  await button(page, "games-share").click();
  await expect(page.getByRole("textbox", { name: "Moves" })).toHaveValue(WIPEOUT);
  expect((await downloaded(page, button(page, "games-format.svg"))).text).toContain("Zoë &lt;b&gt;");
  await page.keyboard.press("Escape");
  await button(page, "play-menu").click();
  await button(page, "games-play-on.friend").click();
  await playMoves(page, "c3");
  await page.goto("./#/games");
  await expect(rows(page)).toHaveText([/Unfinished, 3 moves/, /Spring Cup/, /Winter Cup/]);
});

test("a link carries a whole game to another browser @both", async ({ page, browser }) => {
  await withClubGames(page);
  await page.getByRole("link", { name: /Kian/ }).click();
  await button(page, "games-share").click();
  const link = await page.getByRole("textbox", { name: say("en", "games-share.link") }).inputValue();

  const context = watch(await browser.newContext({ locale: "fa" }));
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.getByText(say("fa", "games-won", { name: "Sara", reason: "time" }))).toBeVisible();
  await expectAccessible(friend);
  await button(friend, "games-save", "fa").click();
  await friend.waitForURL(/#\/games\//);
  await friend.getByRole("link", { name: say("fa", "nav-games") }).click();
  await expect(rows(friend)).toContainText("Winter Cup");
  await context.close();
});

test("a link of version 1 opens, and a cut, damaged or newer one says so", async ({ page }) => {
  const link =
    "#/game?size=6&start=mirrored&moves=d2e2&black=A&white=B&event=Cup&date=1403&winner=white&reason=resign&score=10-26&move=1&v=1";
  await page.goto("./#/games");
  await paste(page, `Look: https://othello.example/${link}`);
  await expectDiscs(page, 4, 1);
  await expect(page.locator(".games-summary")).toContainText("1026 B won by resignationCup, 1403");
  for (const [changed, fault] of [
    [link.slice(0, 40), "cut"],
    [link.replace("e2", "a1"), "damaged"],
    [link.replace("v=1", "v=2"), "newer"],
  ]) {
    await page.goto(`./${changed}`);
    await expect(page.getByText(say("en", `games-bad-link.${fault}`))).toBeVisible();
  }
});
