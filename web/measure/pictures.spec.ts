import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as play from "../tests/play/games.ts";
import { ROOT } from "../tests/support/hosts.ts";
import { square, test } from "../tests/support/index.ts";

test("icons", async ({ page }) => {
  const drawing = readFileSync(join(ROOT, "web/public/icon.svg"), "utf8");
  // A phone cuts its own shape from a full square, and may keep only the middle four fifths.
  const fullSquare = drawing
    .replace('viewBox="0 0 64 64"', 'viewBox="-9 -9 82 82" style="display: block; background: #17705a"')
    .replace("M32 0v64M0 32h64", "M32-9v82M-9 32h82");
  await page.setContent(`<body style="margin: 0">${fullSquare}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: join(ROOT, `web/public/icon-${size}.png`) });
  }
});

for (const [locale, name] of [
  ["en", "screenshot.png"],
  ["fa", "screenshot.fa.png"],
]) {
  test.describe(locale, () => {
    test.use({ locale, deviceScaleFactor: 1.5, viewport: { width: 360, height: 700 } });

    test("the README's screenshot", async ({ page }) => {
      const screens = [];
      const take = async () => {
        await page.waitForFunction("[...document.images].every((image) => image.complete)");
        screens.push((await page.screenshot()).toString("base64"));
      };
      await play.openSaved(page, play.BLOCKED_8.slice(0, 44), play.against(5));
      await square(page, "c6").hover();
      await take();
      await page.goto("./#/learn");
      await page.locator(".stop[aria-current]").waitFor();
      await page.waitForLoadState("networkidle");
      await take();
      await page.goto("./#/learn/corners?step=4");
      await square(page, "e1").click();
      await page.locator("[data-square=f1][data-disc=white]").waitFor();
      await take();

      const frame = "width: 360px; border-radius: 18px; box-shadow: 0 0 0 1px #8886";
      const row = screens.map((data) => `<img style="${frame}" src="data:image/png;base64,${data}">`);
      await page.goto("about:blank");
      await page.setContent(
        `<div style="display: inline-flex; gap: 20px; padding: 2px">${row.join("")}</div>`,
      );
      await page.setViewportSize({ width: 1600, height: 800 });
      await page.locator("div").screenshot({ path: join(ROOT, "docs", name), omitBackground: true });
    });
  });
}
