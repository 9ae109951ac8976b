import { expect, expectAccessible, playMoves, say, startServer, withoutCore } from "../support";
import { button, counter, invite, join, playOut, test } from "./support";

test.beforeEach(({ context }) => withoutCore(context));

test("a server on localhost says how to let a friend in, and a code in Persian digits finds the game", async ({
  page,
  visitor,
}) => {
  await page.goto("./#/online");
  await expect(page.getByText(say("en", "online-open"), { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, "online-new").click();
  await page.getByLabel("Your name").fill("\u202e<img src=x>");
  await page.getByRole("radio", { name: "White" }).check();
  await page
    .getByRole("group", { name: say("en", "play-option-minutes") })
    .getByLabel("5")
    .check();
  await page
    .getByRole("group", { name: say("en", "play-option-increment") })
    .getByLabel("2")
    .check();
  await button(page, "online-create").click();
  await expect(button(page, "online-closed.open")).toBeVisible();
  await expect(button(page, "share-copy")).toHaveCount(0);
  const code = await page.locator(".online-code").innerText();

  const guest = await visitor({ locale: "fa" });
  await guest.goto("./#/online");
  await guest.getByRole("textbox").fill("۱۲۳");
  await guest.keyboard.press("Enter");
  await expect(guest.locator("p[role=alert]")).toHaveText(say("fa", "error-code-length", { count: 3 }));
  await expect(guest.locator("p[role=alert]")).toBeInViewport({ ratio: 1 });
  await guest.getByRole("textbox").fill(code.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]));
  await guest.keyboard.press("Enter");
  await expect(guest.locator(".online-host h2")).toHaveText(
    say("fa", "online-invites", { name: "<img src=x>" }),
  );
  await expectAccessible(guest);
  await expect(page.getByText(say("en", "online-waiting"))).toBeVisible();
  await button(guest, "online-join", "fa").click();
  await expect(counter(guest, "white").locator(".counter-name")).toHaveText("<img src=x>");
  await expect(counter(page, "black").getByRole("timer")).toHaveText("5:00");

  await page.goto("./#/online");
  await page.getByRole("link", { name: /Against a friend.*5 min \+ 2 s/ }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a public link is offered, an open game is listed and cancelled, and a deserted one is claimed", async ({
  page,
  visitor,
}) => {
  const server = await startServer(["--public-url", "https://othello.example", "--abandon-after", "0.5"]);
  try {
    const guest = await visitor();
    const first = await invite(page, { listed: true, name: "Dara" }, server.url);
    await expect(page.getByRole("textbox")).toHaveValue(`https://othello.example/${new URL(first).hash}`);
    await expect(page.getByRole("img", { name: say("en", "online-qr") })).toBeVisible();
    await expectAccessible(page);
    await guest.goto(`${server.url}#/online`);
    await guest.getByRole("link", { name: /Dara/ }).click();
    await expect(button(guest, "online-join")).toBeVisible();
    await button(page, "online-cancel").click();
    await expect(guest.getByRole("heading", { name: say("en", "online-gone") })).toBeVisible();
    await expect(button(page, "online-new")).toBeVisible();

    await join(guest, await invite(page, {}, server.url));
    await playOut({ black: page, white: guest }, "f5d6");
    await guest.close();
    await playMoves(page, "c3");
    await button(page, "online-absent.claim").click();
    await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  } finally {
    await server.stop();
  }
});
