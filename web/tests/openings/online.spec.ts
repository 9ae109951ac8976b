import { button, test } from "../online/support.ts";
import { discs } from "../play/games.ts";
import { expect, say } from "../support";

test("an online game can be dealt, and is kept so", async ({ page, visitor }) => {
  await page.goto("./#/online");
  await button(page, "online-new").click();
  await page.getByRole("switch", { name: say("en", "play-even-start") }).check();
  await button(page, "online-create").click();
  await page.waitForURL(/online\/\w+/);
  const guest = await visitor();
  await guest.goto(page.url());
  await expect(guest.getByRole("main")).toContainText(say("en", "play-even-start"));
  await button(guest, "online-join").click();
  await expect(discs(page)).toHaveCount(12);
  await expect(guest.locator(".move-list [data-dealt=true]")).toHaveCount(8);
  await guest.goto(`${page.url().split("#")[0]}#/games`);
  await expect(guest.locator(".games-row")).toContainText(say("en", "play-even-start"));
});
