import { holdDisk, link } from "../coach/games.ts";
import { rows } from "../games/support.ts";
import { button, stored } from "../play/games.ts";
import { expect, holdRequests, say, test } from "../support";

test("a game that a slow disk saves late does not pull its reader back", async ({ page }) => {
  await page.goto("./#/game?size=8&start=standard&moves=f5d6&black=Sara&white=Kian&winner=white&v=1");
  await button(page, "games-save").waitFor();
  const release = await holdDisk(page, "games");
  await button(page, "games-save").click();
  await link(page, "nav-games").click();
  await expect(button(page, "games-save")).toBeHidden();
  await release();
  await expect(page.locator(".toast")).toContainText(say("en", "games-added", { count: 1 }));
  await expect(page).toHaveURL(/#\/games$/);
  await expect(rows(page)).toContainText("Sara");
});

test("an online game that a slow link makes late does not pull its host back", async ({ page }) => {
  const release = await holdRequests(page, "**/api/games");
  await page.goto("./#/online");
  await button(page, "online-new").click();
  await button(page, "online-create").click();
  await page.keyboard.press("Escape");
  await link(page, "nav-learn").click();
  await page.locator(".next-step").waitFor();
  release();
  const keys = async () => Object.keys(await stored(page, "documents"));
  await expect.poll(keys).toContainEqual(expect.stringMatching(/^online\//));
  await expect(page).toHaveURL(/#\/learn$/);
});
