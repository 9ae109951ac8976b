import { expect, expectAccessible, playMoves, say, square, withoutCore } from "../support";
import {
  askServer,
  button,
  counter,
  expectDiscs,
  hurry,
  invite,
  join,
  line,
  playOut,
  scriptedHost,
  test,
} from "./support";

test.beforeEach(({ context }) => withoutCore(context));

test("two browsers and a watcher play through a pass, a reload, a cut and a take-back to the end", async ({
  page: black,
  visitor,
}) => {
  const [white, watcher] = [await visitor(), await visitor()];
  const [players, all] = [{ black, white }, [black, white, watcher]];
  const whiteLine = await line(white);
  const link = await invite(black, { clock: { seconds: 1800, increment: 2 }, name: "Mina" });
  await join(white, link);
  await watcher.goto(link);
  await expect(black.getByRole("button", { name: "1 watching" })).toBeVisible();
  await expect(button(black, "play-hint")).toHaveCount(0);
  await expect(watcher.locator("[data-legal]")).toHaveCount(0);

  await playOut(players, "f5f6c4g5");
  await expect(watcher.getByText(say("en", "online-watching", { side: "Black" }))).toBeVisible();
  await black.reload();
  await playOut(players, "h5h4g7e7h3");

  await whiteLine.cut();
  await expect(counter(black, "white").locator("[data-presence=away]")).toBeVisible();
  await playMoves(white, "c3");
  await expect(white.getByText(say("en", "online-cut.move-clock"))).toBeVisible();
  await expect(square(black, "c3")).toHaveAccessibleName(/empty/i);
  whiteLine.mend();
  await expect(counter(black, "white").locator("[data-presence=connected]")).toBeVisible();
  await expect(square(black, "b2")).toHaveAttribute("data-legal");

  await playOut(players, "b2c5b5");
  await expect(white.getByText(say("en", "play-you-pass", { name: "Mina" }))).toBeVisible();
  await expectAccessible(white);
  await button(white, "online-takeback").click();
  await button(black, "online-accept").click();
  await expect(white.locator(".note")).toContainText(say("en", "online-takeback.done"));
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
  const link = await invite(page, { size: 6, clock: { seconds: 1, increment: 0 } });
  await join(guest, link, "fa");
  await playOut({ black: page, white: guest }, "c2b4");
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
}) => {
  await page.routeWebSocket(/live$/, (socket) => socket.close());
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route(/\/join\b/, loseReply, { times: 1 });
  const host = await scriptedHost(page);
  await join(page, host.link);
  await host.move(1, "f5");

  await page.route(/\/moves\b/, loseReply, { times: 1 });
  const full = { status: 507, json: { code: "disk-full", message: "full", details: {} } };
  await page.route(/\/moves\b/, (route) => route.fulfill(full), { times: 1 });
  await playMoves(page, "d6");
  await expect(page.getByText(say("en", "error-disk-full"))).toBeVisible();
  await expectDiscs([page], 4, 1);
  await playMoves(page, "f4");
  await expectDiscs([page], 3, 3);

  await button(page, "online-resign").click();
  await button(page, "online-resign.yes").click();
  await expect(page.locator(".result")).toContainText(say("en", "play-end-you-resigned"));
  expect((await host.act("offer", "rematch")).moves).toBe("f5f4");

  await page.route("**/api/games/*", (route) => route.fulfill({ status: 404, json: { code: "no-game" } }));
  await page.reload();
  await expect(page.getByText(say("en", "online-gone.lost"))).toBeVisible();
});

test.describe("on a small phone in Persian", () => {
  test.use({ locale: "fa", viewport: { width: 375, height: 553 } });

  test("clocks and long names fit, a hidden tab is called, and a rematch reaches Review", async ({
    page,
  }) => {
    const host = await scriptedHost(page, { name: "W".repeat(24), clock: { seconds: 1195, increment: 0 } });
    await join(page, host.link, "fa");
    const clipped = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth));
    await expect(page.getByRole("timer")).toHaveText([/۱۹:۵۵/, /۱۹:۵۵/]);
    expect(await clipped(".counter-detail")).toEqual([false, false]);
    await expect(page.locator(".note")).toBeInViewport({ ratio: 1 });

    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
    await host.move(1, "f5");
    await expect(page).toHaveTitle(`● ${say("fa", "online-title.my-turn")} · گوشه`);
    await page.evaluate(
      () => delete document.hidden && document.dispatchEvent(new Event("visibilitychange")),
    );
    await expect(page).not.toHaveTitle(/●/);
    await playMoves(page, "f4");

    // The other's offer gets there first.
    await page.route(/\/actions\b/, (route) => host.act("offer", "takeback").then(() => route.continue()), {
      times: 1,
    });
    await button(page, "online-takeback", "fa").click();
    await expect(button(page, "online-decline", "fa")).toBeEnabled();
    await button(page, "online-decline", "fa").click();

    await button(page, "online-resign", "fa").click();
    await button(page, "online-resign.yes", "fa").click();
    await expect(page.locator(".result")).toContainText("WWW");
    expect(await clipped(".result, .play-messages")).toEqual([false, false]);
    await page.locator(".result a[href*=review]").click();
    await host.act("offer", "rematch");
    await button(page, "online-wants-rematch.back", "fa").click();
    await button(page, "online-accept", "fa").click();
    await expect(page.locator("[data-legal]")).toHaveCount(4);
    // Sooner than a toast goes by itself.
    await expect(page.locator(".toast")).toHaveCount(0, { timeout: 5000 });
  });
});

test("a host on another page hears of the game, and has the engine back when it ends", async ({ page }) => {
  await page.clock.install();
  const { hash } = new URL(await invite(page));
  await page.goto("./#/analysis");
  const path = hash.replace("#/online", "api/games");
  const { token } = await askServer(page, `${path}/join`, {});
  const wayBack = page.getByRole("link", { name: say("en", "online-going-on") });
  await hurry(page, () => wayBack.isVisible());
  await expect(wayBack).toHaveAttribute("href", hash);
  await expect(page.getByText(say("en", "coach-off-online"))).toBeVisible();
  await expect(button(page, "analysis-play")).toBeDisabled();
  await expectAccessible(page);

  await askServer(page, `${path}/actions`, { action: "resign" }, token);
  await hurry(page, () => wayBack.isHidden());
  await expect(page.getByText(say("en", "coach-off-online"))).toHaveCount(0);
});
