import * as play from "../play/games.ts";
import { expect, playMoves } from "../support";
import { expectReady, test } from "./host.ts";

function nextRelease(name, bytes) {
  if (name === "sw.js") return String(bytes).replace(/"version":"\w+"/, '"version":"next"');
  return name === "index.html" ? String(bytes).replace("<body>", '<body data-release="next">') : bytes;
}

/** Comes back to the tab, which looks for an update, and gives the state that the new worker ends in. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    document.dispatchEvent(new Event("visibilitychange"));
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

test.beforeEach(async ({ page }) => {
  await play.open(page);
  await expectReady(page);
  await play.newGame(page, ["Two players"]);
  await playMoves(page, "f5d6");
});

test("an update waits to be asked for, reuses the weights, and keeps the game @both", async ({
  page,
  host,
}) => {
  host.asked.length = 0;
  host.edit = nextRelease;
  expect(await lookForUpdate(page)).toBe("installed");
  expect(host.asked.filter((name) => name.startsWith("assets/"))).toEqual([]);
  await playMoves(page, "c3");
  await expect(page.locator("body")).not.toHaveAttribute("data-release");

  host.stop();
  await play.button(page, "offline-update").click();
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
  await playMoves(page, "d3");
  await expect.poll(() => play.storedMoves(page)).toEqual(["f5d6c3d3"]);
  await expect.poll(() => page.evaluate("caches.keys()")).toEqual([expect.stringMatching(/ next$/)]);
});

test("half an update leaves the old release working @site", async ({ page, host }) => {
  host.edit = (name, bytes) => (name === "icon.svg" ? Promise.reject() : nextRelease(name, bytes));
  expect(await lookForUpdate(page)).toBe("redundant");
  host.stop();
  await page.reload();
  await playMoves(page, "c3");
  await expect(page.locator("body")).not.toHaveAttribute("data-release");
  await expect.poll(() => play.storedMoves(page)).toEqual(["f5d6c3"]);
});
