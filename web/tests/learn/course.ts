import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { ROOT } from "../support/hosts.ts";
import { BINARY, expect, square } from "../support/index.ts";

export const LESSONS = ["rules", "strategy"].flatMap((course) =>
  readdirSync(join(ROOT, "lessons", course))
    .sort()
    .map((file) => ({
      id: file.replace(/^\d+-|\.toml$/g, ""),
      course,
      ...parse(readFileSync(join(ROOT, "lessons", course, file), "utf8")),
    })),
);

let pack = null;
export function puzzles() {
  pack ??= execFileSync(BINARY, ["puzzles", "--json"], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map(JSON.parse);
  return pack;
}

/** The answer to a middle game, which no solver can give. */
export const middleGameMove = (cells) =>
  puzzles().find(({ board, proven }) => !proven && board === cells)?.solutions[0];

export const panel = (page, phase) => page.locator(`.exercise[data-phase=${phase}]`);
export const answer = (page, right) => page.locator(`.exercise-answer[data-right=${right}]`);
export const mainButton = (page) => page.locator(".exercise-actions .button-primary");

/** A lesson on the path. */
export const stop = (page, id) => page.locator(`.stop > a[href="#/learn/${id}"]`);
export const doneStops = (page) => page.locator('.stop[data-done=true]:has(a[href^="#/learn/"])');

export const sideOf = async (page) =>
  (await page.locator("main .board").getAttribute("data-turn")) === "black" ? "X" : "O";

/** A lesson's sentence as the page shows it. */
export function plain(text, black) {
  return text.replace(/\[([^\]]+)\]\([a-z-]+\)/g, "$1").replaceAll("{black}", black);
}

/** The best move on the board, from the solver. It needs a server. */
export async function bestMove(page, side) {
  const cells = await page
    .locator("main [data-square]")
    .evaluateAll((all) =>
      all.map(({ dataset }) => ({ black: "X", white: "O" })[dataset.disc] ?? "-").join(""),
    );
  if (middleGameMove(cells)) return middleGameMove(cells);
  const game = { size: 8, start: "standard", setup: `${cells} ${side}`, moves: "" };
  const data = { area: "coach", request: { kind: "scores", game, depth: 60 } };
  return (await (await page.request.post("./api/call", { data })).json()).moves[0].square;
}

/** Plays best moves until the exercise is solved. */
export async function playOut(page, side = "X") {
  for (;;) {
    await panel(page, "asking").or(panel(page, "solved")).waitFor();
    if (await panel(page, "solved").isVisible()) return;
    const best = await bestMove(page, side);
    await square(page, best).click();
    await expect(square(page, best)).not.toHaveAttribute("data-disc", "none");
  }
}
