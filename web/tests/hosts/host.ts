import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE, serveSite, startServer } from "../support/hosts.ts";
import { test as base, expect, say } from "../support/index.ts";

/** Each test gets a host of its own, whose `edit` it may replace, and real service workers. */
export const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { project }) => {
    const host = { asked: [], edit: (_name, bytes) => bytes };
    const edit = (name, ...rest) => {
      host.asked.push(name);
      return host.edit(name, ...rest);
    };
    const server = await serveSite(
      edit,
      project.name === "server" ? process.env.GUSHEH_URL_server : undefined,
    );
    await use(Object.assign(host, server));
    server.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Each test gets a `gusheh serve` of its own, and real service workers. */
export const servedTest = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
});

export const isBook = (name) => name.includes("8x8-book");
export const isWeights = (name) => name.endsWith(".bin") && !isBook(name);

export async function expectReady(page, language = "en") {
  await expect(page.getByText(say(language, "offline-ready")).first()).toBeVisible({ timeout: 120_000 });
}

export function gzippedSiteBytes() {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  return files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length,
    0,
  );
}
