import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.ts";
import { SITE } from "./tests/support/hosts.ts";

const site = { name: "site", grep: /@both|@site/ };

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/setup.ts",
  fullyParallel: true,
  workers: process.env.GUSHEH_PAGE ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions,
    locale: "en",
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
  projects: [
    {
      name: "server",
      grepInvert: /@site/,
      testIgnore: process.env.GUSHEH_INSTALLED ? [] : "installed.spec.ts",
    },
    ...(process.env.GUSHEH_SITE || existsSync(SITE) ? [site] : []),
  ],
});
