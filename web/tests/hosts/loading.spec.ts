import * as play from "../play/games.ts";
import { expect, expectAccessible, playMoves } from "../support";
import { expectReady, gzippedSiteBytes, isWeights, test } from "./host.ts";

test("the whole site is at most 10 MB gzipped @site", () => {
  const bytes = gzippedSiteBytes();
  console.log(`the site: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(10_000_000);
});

test("the board plays before the large weights, whose download shows progress @site", async ({
  page,
  host,
}) => {
  let release: () => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  host.edit = (name, bytes) => (isWeights(name) ? held.then(() => bytes) : bytes);
  await play.open(page);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  await page.locator(".download-status").click();
  await expect(page.getByRole("main").getByRole("progressbar")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("level 10 and the coach use a lighter one");
  await expectAccessible(page);
  release();
  await expectReady(page);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(host.asked.filter((name) => isWeights(name) || name.includes(".wasm"))).toHaveLength(4);
});

test("a download that fails is announced and tried again @site", async ({ page, host }) => {
  host.edit = (name, bytes) => (name.includes(".wasm") ? Promise.reject() : bytes);
  await page.goto("./");
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(5);
  await expect(page.locator(".banner")).toBeVisible();
  // The first core alone plays the first levels.
  host.edit = (name, bytes) => (name.startsWith("assets/simd") ? Promise.reject() : bytes);
  await expect(play.discs(page)).toHaveCount(6);
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("it plays with no service worker, as on plain HTTP, and says what it lacks @site", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    delete window.caches;
  });
  await play.open(page);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  await page.goto("./#/settings");
  await expect(page.getByRole("main")).toContainText("Offline use needs an https address");
});

test("it can be installed, and offers online play only where the host does @both", async ({ page, context }, {
  project,
}) => {
  await play.open(page);
  await expectReady(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { icons } = await (await page.request.get("manifest.webmanifest")).json();
  for (const { src } of icons) await expect(await page.request.get(src)).toBeOK();
  const links = await page.locator("a[href^='#/online']").count();
  expect(links > 0).toBe(project.name === "server");
});
