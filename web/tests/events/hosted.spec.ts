import { askServer, button, test } from "../online/support.ts";
import { expect, expectAccessible } from "../support";
import { desk } from "./support.ts";

test("a published event shows a player their board, and then the result", async ({ page, visitor }) => {
  const { press, tab, create, add, pair, score } = desk(page, "en");
  await create("Club night");
  await add(["Ana", "Bo"]);
  await tab("more");
  await press("events-publish");
  const link = await page.getByRole("link", { name: "See what players see" }).evaluate(({ href }) => href);
  const player = await visitor();
  await player.goto(link);
  await player.getByLabel("Find your board").selectOption("Bo");
  await tab("rounds");
  await pair(1);
  await expect(player.locator(".events-own")).toContainText(/Round 1, board 1You play \w+ against Ana/);
  await score([32]);
  await expect(player.locator(".events-own")).toContainText("You 32, Ana 32.");
  await expectAccessible(player);
});

test("a player joins by code, their game opens by itself, and its result comes in", async ({
  page,
  visitor,
}) => {
  const { press, tab, tables, create, pair } = desk(page, "en");
  await create("Online cup");
  await press("events-online");
  await press("events-online.do");
  const code = (await page.locator(".online-code").textContent()).replace(/\D/g, "");
  const player = await visitor();
  await player.goto("./#/events");
  await player.getByRole("textbox").fill(code);
  await button(player, "events-join").click();
  await player.getByRole("textbox").fill(`Ana ${code}`);
  await player.keyboard.press("Enter");
  await expect(player.locator(".note-good")).toBeVisible();
  const { token } = await askServer(page, "api/players", { name: `Bo ${code}` });
  await askServer(page, `api/events/${player.url().split("/").at(-1)}/players`, {}, token);
  await player.goto("./#/learn");

  await expect(page.getByText("2 present")).toBeVisible();
  await tab("rounds");
  await pair(1);
  await player.waitForURL(/#\/online\/\w+$/);
  await askServer(page, `api/games/${player.url().split("/").at(-1)}/actions`, { action: "resign" }, token);
  await expect(tables.getByLabel(`Discs of Ana ${code}`)).toHaveValue("64");
  await player.getByRole("link", { name: "Tournament", exact: true }).first().click();
  await expect(player.locator(".events-own")).toContainText("You 64");
});
