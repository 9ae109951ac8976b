import { link } from "../coach/games.ts";
import { button, legalSquares } from "../play/games.ts";
import { expect, test } from "../support";

test("Back closes a sheet, and later passes over sheets that were closed by hand", async ({ page }) => {
  const sheet = page.getByRole("dialog");
  await page.goto("./#/games");
  await link(page, "nav-play").click();
  for (const opener of ["play-new", "nav-more"]) {
    await button(page, opener).click();
    await expect(sheet).toBeVisible();
    await page.goBack();
    await expect(sheet).toBeHidden();
    await expect(page).toHaveURL(/#\/play$/);
  }

  await button(page, "play-menu").click();
  await page.keyboard.press("Escape");
  await button(page, "nav-more").click();
  await sheet.getByRole("link", { name: "Settings" }).click();
  await expect(page.locator(".disc-themes")).toBeVisible();
  await page.goBack();
  await expect(legalSquares(page)).toHaveCount(4);
  await page.goBack();
  await expect(page).toHaveURL(/#\/games$/);

  await page.goForward();
  await page.goForward();
  await page.goForward();
  await expect(page.locator(".disc-themes")).toBeVisible();
});
