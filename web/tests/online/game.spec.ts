import { expect, expectAccessible, playMoves, say, square } from "../support";
import { button, counter, expectDiscs, invite, join, line, playOut, test } from "./support";

test("two browsers and a watcher play through a pass, a reload, a cut and a take-back to the end", async ({
  page: black,
  visitor,
}) => {
  test.slow();
  const [white, watcher] = [await visitor(), await visitor()];
  const [players, all] = [{ black, white }, [black, white, watcher]];
  const whiteLine = await line(white);
  const link = await invite(black, { clock: { seconds: 1800, increment: 2 }, name: "Mina" });
  await join(white, link);
  await watcher.goto(link);
  await expect(watcher.getByText(say("en", "online-watching", { side: "Black" }))).toBeVisible();
  await expect(black.getByRole("button", { name: "1 watching" })).toBeVisible();
  await expect(button(black, "play-hint")).toHaveCount(0);
  await expect(watcher.locator("[data-legal]")).toHaveCount(0);

  await playOut(players, "f5f6c4g5");
  await black.reload();
  await playOut(players, "h5h4g7e7h3");

  await whiteLine.cut();
  await expect(counter(black, "white").locator("[data-presence=away]")).toBeVisible();
  await playMoves(white, "c3");
  await expect(white.getByText(say("en", "online-reconnecting.move"))).toBeVisible();
  await expect(square(black, "c3")).toHaveAccessibleName(/empty/i);
  whiteLine.mend();
  await expect(counter(black, "white").locator("[data-presence=connected]")).toBeVisible();
  await expect(square(black, "b2")).toHaveAttribute("data-legal");

  await playOut(players, "b2c5b5");
  await expect(white.getByText(say("en", "play-you-pass", { name: "Mina" }))).toBeVisible();
  await expectAccessible(white);
  await button(white, "online-takeback").click();
  await button(black, "online-accept").click();
  await expect(square(watcher, "c5")).toHaveAccessibleName(/empty/i);

  const otherTab = await white.context().newPage();
  await otherTab.goto("./#/review?moves=f5");
  await expect(otherTab.getByText(say("en", "coach-off-online"))).toBeVisible();
  await otherTab.close();

  await playOut(players, "c5b5d8");
  await expectDiscs(all, 18, 0);
  await expect(black.getByRole("heading", { name: "You won!" })).toBeVisible();
  await expect(watcher.getByRole("heading", { name: "Mina wins" })).toBeVisible();
  await white
    .locator(".result")
    .getByRole("link", { name: /review/i })
    .click();
  await expect(white.getByRole("region", { name: "Summary" })).toContainText("Mina");
  await white.goto("./#/games");
  await expect(white.locator(".games-row")).toHaveText([/Mina – You.*Mina won/]);
});

test("a flag falls, a rematch swaps colours, and a draw is agreed, in two languages", async ({
  page,
  visitor,
}) => {
  const guest = await visitor({ locale: "fa" });
  const link = await invite(page, { size: 6, clock: { seconds: 2, increment: 0 } });
  await join(guest, link, "fa");
  const watcher = await visitor();
  await watcher.goto(link);
  await playOut({ black: page, white: guest }, "c2b4");
  await expect(watcher.getByRole("heading", { name: "White wins" })).toBeVisible();
  await watcher.close();
  await expect(guest.getByRole("heading", { name: say("fa", "play-you-won") })).toBeVisible();
  await expect(counter(page, "black").getByRole("timer")).toHaveText("0:00");
  await expect(page.locator(".result")).toContainText("time");
  await expectAccessible(guest);

  await button(page, "play-rematch").click();
  await button(guest, "online-accept", "fa").click();
  await expect(counter(page, "white")).toContainText("You");
  await playMoves(guest, "c2");
  await expectDiscs([page], 4, 1);
  await button(page, "online-draw").click();
  await button(guest, "online-decline", "fa").click();
  await expect(page.locator(".note")).toHaveText(say("en", "online-draw.declined"));
  await button(guest, "online-draw", "fa").click();
  await button(page, "online-accept").click();
  await expect(page.getByRole("heading", { name: say("en", "play-draw") })).toBeVisible();
});

test("lost replies, a blocked socket and a full disk lose neither the seat nor the game", async ({
  page,
  visitor,
}) => {
  const guest = await visitor();
  await guest.routeWebSocket(/live$/, (socket) => socket.close());
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await guest.route("**/join", loseReply, { times: 1 });
  await join(guest, await invite(page));
  await page.route("**/moves", loseReply, { times: 1 });
  await playMoves(page, "f5");

  const full = { status: 507, json: { code: "disk-full", message: "full", details: {} } };
  await guest.route("**/moves", (route) => route.fulfill(full), { times: 1 });
  await playMoves(guest, "d6");
  await expect(guest.getByText(say("en", "error-disk-full"))).toBeVisible();
  await expectDiscs([guest], 4, 1);
  await playMoves(guest, "f4");
  await expectDiscs([page, guest], 3, 3);

  await button(guest, "online-resign").click();
  await button(guest, "online-resign.yes").click();
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
});

test("a host on another page hears of the game, and has the engine back when it ends", async ({
  page: host,
  visitor,
}) => {
  const link = await invite(host);
  await host.goto("./#/analysis");
  const guest = await visitor();
  await join(guest, link);
  const wayBack = host.getByRole("link", { name: say("en", "online-going-on") });
  await expect(wayBack).toHaveAttribute("href", new URL(link).hash);
  await expect(host.getByText(say("en", "coach-off-online"))).toBeVisible();
  await expect(button(host, "analysis-play")).toBeDisabled();
  await expectAccessible(host);

  await button(guest, "online-resign").click();
  await button(guest, "online-resign.yes").click();
  await expect(wayBack).toHaveCount(0);
  await expect(host.getByText(say("en", "coach-off-online"))).toHaveCount(0);
});
