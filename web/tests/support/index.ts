import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Words } from "../../src/i18n/bundle.ts";
import { ROOT } from "./hosts.ts";

export { BINARY, serveSite, startServer } from "./hosts.ts";
export { expect };

const faults = [];

/** Makes the test fail on an uncaught error, a missing message, a policy violation or an outside request. */
export function watch(context) {
  context.on("weberror", (event) => faults.push(String(event.error().stack)));
  context.on("console", (message) => {
    if (/^Wording:|Content Security Policy|^\w*Error: /.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, host } = new URL(request.url());
    const isOutside = protocol.startsWith("http") && !/^(127\.0\.0\.1|localhost):/.test(host);
    if (isOutside) faults.push(`a request left for ${request.url()}`);
  });
  return context;
}

export const test = base.extend({
  /** A newcomer's coach would stop the games that other tests play. */
  isNewcomer: [false, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: ({}, use, { project }) => use(process.env[`GUSHEH_URL_${project.name}`]),
  context: async ({ context, isNewcomer }, use) => {
    faults.length = 0;
    if (!isNewcomer) await context.addInitScript("try { localStorage.seasoned = 'yes'; } catch {}");
    await use(watch(context));
    expect(faults).toEqual([]);
  },
});

/** From its next load on, the page asks the server for everything, where a test can hold or fail a request. */
export function withoutCore(page) {
  return page.addInitScript(() => delete globalThis.WebAssembly);
}

/** Holds back the requests to `url` of a page or a context, or those that `isHeld` picks. The returned function lets them go. */
export async function holdRequests(target, url, isHeld = (_request) => true) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await target.route(url, async (route) => {
    if (isHeld(route.request())) await released;
    await route.continue();
  });
  return release;
}

const words = {};

/** A message as the page shows it. */
export function say(language, id, args = {}) {
  if (!words[language]) {
    words[language] = new Words(language);
    const folder = join(ROOT, "locales", language);
    for (const file of readdirSync(folder)) words[language].add(readFileSync(join(folder, file), "utf8"));
  }
  const errors = [];
  const text = words[language].say(id, args, errors);
  if (errors.length > 0) throw errors[0];
  return text;
}

/** A square of the board that can be played on. */
export function square(page, name) {
  return page.locator(`[role=gridcell][data-square=${name}]`);
}

/** Clicks each square of `f5d6` once it is legal. */
export async function playMoves(page, moves) {
  for (const name of moves.match(/[a-h][1-8]/g) ?? []) {
    await square(page, name).and(page.locator("[data-legal]")).click();
  }
}

export async function expectAccessible(page) {
  // A screen's code may still be on its way.
  await page.locator("h1, dialog[open]").first().waitFor({ state: "attached" });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect(found).toEqual([]);
}

/** Taps twice on one spot, whatever has come to lie there. */
export async function doubleTap(locator, options) {
  await locator.click({ trial: true });
  // The page may have seen the trial, and would then take both taps for second ones.
  await expect(locator.page().locator("html")).not.toHaveAttribute("data-covered");
  const { x, y, width, height } = await locator.boundingBox();
  await tapTwice(locator.page(), [x + width / 2, y + height / 2], options);
}

/** A busy machine stretches the gap, so timers that are longer than any double tap wait for its end. */
export async function tapTwice(page, [x, y], { gap = 150, touch = false } = {}) {
  const tap = (drift) => (touch ? page.touchscreen.tap(x + drift, y) : page.mouse.click(x + drift, y));
  await page.evaluate(() => {
    const [plain, { promise, resolve }] = [setTimeout, Promise.withResolvers()];
    window.setTimeout = (run, ms, ...rest) =>
      plain(ms > 300 ? () => promise.then(() => run(...rest)) : run, ms, ...rest);
    window.endDoubleTap = () => {
      window.setTimeout = plain;
      resolve();
    };
  });
  await tap(0);
  await page.waitForTimeout(gap);
  await tap(3);
  await page.evaluate("endDoubleTap()");
}
