// Runs for `scripts/test package` and `scripts/test install`, whose binary lies outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as play from "./play/games.ts";
import { expect, test } from "./support";
import { BINARY, launchServer } from "./support/hosts.ts";

let home: string;
/** An empty home folder, and no Rust or Node to be found. */
const bare = () => ({ cwd: home, env: { HOME: home, PATH: home } });

test.beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "gusheh-home-"));
});
test.afterEach(() => rmSync(home, { recursive: true }));

test("it plays a game in the terminal", () => {
  const args = ["play", "--two-players", "--size", "6", "--lang", "en"];
  expect(String(execFileSync(BINARY, args, { ...bare(), input: play.PERFECT_6 }))).toContain(
    "White wins 16-20",
  );
});

test("it serves a game against the computer, and keeps its data in the usual folder", async ({ page }) => {
  const server = await launchServer([], bare());
  try {
    await page.goto(server.url);
    await play.newGame(page, ["Level 7, Wolf", "6×6"]);
    await expect(page.getByRole("gridcell")).toHaveCount(36);
    await play.playToTheEnd(page);
  } finally {
    await server.stop();
  }
  const usual = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  expect(readdirSync(join(home, usual, "gusheh"))).not.toEqual([]);
});
