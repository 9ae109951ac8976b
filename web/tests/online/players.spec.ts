import { execFileSync } from "node:child_process";
import { BINARY, expect, expectAccessible, say, startServer, withoutCore } from "../support";
import { askServer, test as base, button, counter, hurry, playOut } from "./support";

/** A server for each test, so that nobody else is seeking or on the leaderboard. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer(["--public-url", "https://othello.example"]);
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
});

test.beforeEach(({ context }) => withoutCore(context));

const FIVE_MINUTES = { size: 8, clock: { seconds: 300, increment: 0 }, rated: true };

const link = (page, id, language = "en") => page.getByRole("link", { name: say(language, id), exact: true });
const row = (page, id) => page.getByRole("button", { name: say("en", id) });
const codeField = (page) => page.getByRole("textbox", { name: say("en", "player-code") });
const fiveMinutes = (page, language = "en") =>
  page.getByRole("button", { name: say(language, "online-minutes", { minutes: 5 }), exact: true });

async function name(page, text, language = "en") {
  const field = page.getByRole("textbox", { name: say(language, "online-name") });
  await expect(field).toBeFocused();
  await field.fill(text);
  await page.keyboard.press("Enter");
}

test("two strangers meet, finish a rated game and see their ratings, and one moves to a new device", async ({
  page: mina,
  visitor,
}) => {
  const [dara, device] = [await visitor({ locale: "fa" }), await visitor()];
  await Promise.all([mina, dara].map((page) => page.goto("./#/online")));
  await fiveMinutes(mina).click();
  await name(mina, "مینا");
  await expect(button(mina, "seek-stop")).toBeVisible();
  await fiveMinutes(dara, "fa").click();
  await name(dara, "مينا", "fa");
  await expect(dara.locator("p[role=alert]")).toHaveText(say("fa", "error-name-taken"));
  await name(dara, "Dara", "fa");

  await expect(mina.locator(".note")).toContainText("or the game is called off");
  await expect(button(mina, "online-takeback")).toHaveCount(0);
  const isBlack = (await counter(mina, "black").innerText()).includes("مینا");
  await playOut(isBlack ? { black: mina, white: dara } : { black: dara, white: mina }, "f5d6");
  await device.goto("./#/online");
  await device.getByRole("link", { name: /Dara.*Watch/ }).click();
  await button(dara, "online-resign", "fa").click();
  await button(dara, "online-resign.yes", "fa").click();
  await expect(device.getByRole("heading", { name: /مینا.* wins/ })).toBeVisible();
  await expect(mina.locator(".result")).toContainText("Your provisional rating: 1662 (+162)");
  await expect(dara.locator(".result")).toContainText(/۱۳۳۸.*−۱۶۲/);
  await dara.goto("./#/online/leaders");
  await expect(dara.getByRole("listitem")).toHaveText([/مینا.*۱۶۶۲.?؟/, /Dara.*شما.*۱۳۳۸.?؟/]);
  await expectAccessible(dara);

  await mina.goto("./#/online");
  await link(mina, "player-own").click();
  await expect(mina.getByRole("link", { name: /Beat Dara.*\+162/ })).toBeVisible();
  await expectAccessible(mina);
  await row(mina, "player-move").click();
  await expect(mina.getByRole("img", { name: say("en", "player-move.qr") })).toBeVisible();
  expect(await codeField(mina).evaluate((field) => field.scrollHeight - field.clientHeight)).toBeLessThan(2);
  const code = await codeField(mina).inputValue();
  await device.goto("./#/online/me");
  await link(device, "player-recover.have").click();
  await codeField(device).fill(code);
  await device.keyboard.press("Enter");
  await button(device, "player-recover.do").click();
  await expect(device.getByRole("img", { name: "Provisional rating 1662" })).toBeVisible();

  await button(device, "player-manage").click();
  await row(device, "player-replace").click();
  await button(device, "player-replace.do").click();
  const renewed = await codeField(device).inputValue();
  expect(renewed).not.toBe(code);
  await mina.goto("./#/online");
  await expect(mina.locator("p[role=alert]")).toContainText("was replaced on another device");
  // Where the QR code leads.
  await mina.goto(`./#/online/me/${renewed.replace(/\s/g, "").toLowerCase()}`);
  await button(mina, "player-recover.do").click();
  await expect(mina.getByRole("link", { name: /Beat Dara/ })).toBeVisible();
  await expect(mina).toHaveURL(/#\/online\/me$/);

  // A game that is begun on another device.
  await mina.goto("./#/online");
  await expect(mina.getByText(say("en", "online-open.empty"))).toBeVisible();
  const { token } = await askServer(mina, "api/players", { name: "Kian" });
  for (const seeker of [token, renewed.replace(/\s/g, "").toLowerCase()])
    await askServer(mina, "api/seeks", FIVE_MINUTES, seeker);
  await expect(mina.getByRole("link", { name: say("en", "online-against", { name: "Kian" }) })).toBeVisible();
});

test("a player alone is offered the computer, calls a game off, is renamed, barred and deleted", async ({
  page,
  server,
}) => {
  await page.clock.install();
  await page.goto("./#/online");
  await fiveMinutes(page).click();
  await name(page, "Kian");
  await expect(button(page, "seek-stop")).toBeVisible();
  await page.clock.fastForward(15_000);
  await expect(button(page, "seek-computer.play")).toBeHidden();
  await hurry(page, () => button(page, "seek-computer.play").isVisible());
  await expectAccessible(page);
  const left = page.waitForResponse((response) => response.request().method() === "DELETE");
  await button(page, "seek-computer.play").click();
  await expect(page.locator(".counter-name").getByText(say("en", "level-match"))).toBeVisible();
  await left;

  const { token } = await askServer(page, "api/players", { name: "Sara" });
  expect((await askServer(page, "api/seeks", FIVE_MINUTES, token)).game).toBe(null);
  await page.goto("./#/online");
  await fiveMinutes(page).click();
  await button(page, "online-call-off").click();
  await expect(page.locator("p[role=alert]")).toHaveText(say("en", "online-called-off.you"));

  await page.goto("./#/online/me");
  await button(page, "player-manage").click();
  await row(page, "player-rename").click();
  await name(page, "Kiana");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kiana");
  const operate = (flag) => execFileSync(BINARY, ["players", "Kiana", flag, "--data", server.data]);
  operate("--bar");
  await page.goto("./#/online");
  await expect(page.locator("p[role=alert]")).toHaveText(say("en", "player-lapse.barred", { name: "Kiana" }));
  operate("--remove");
  await hurry(page, () => button(page, "player-lapse.afresh").isVisible());
  await button(page, "player-lapse.afresh").click();
  await button(page, "app-undo").click();
  await button(page, "player-lapse.afresh").click();

  await fiveMinutes(page).click();
  await name(page, "Kian");
  await expect(page.getByRole("heading", { name: say("en", "player-new") })).toBeHidden();
  await page.goto("./#/online/me");
  await button(page, "player-manage").click();
  await row(page, "player-delete").click();
  await button(page, "player-delete.do").click();
  await expect(page.getByText(say("en", "player-delete.done", { name: "Kian" }))).toBeVisible();
  await askServer(page, "api/players", { name: "Kian" });
});
