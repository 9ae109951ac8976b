import { expect, test } from "@playwright/test";
import * as play from "../play/games.ts";
import { say } from "../support/index.ts";
import { askServer, nativeScores } from "../support/native.ts";
import { DRIVERS } from "./drivers.ts";
import { installPlayer } from "./player.ts";

const word = (id) => say("en", id);

for (const [name, start] of Object.entries(DRIVERS)) {
  const inBrowser = test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    app: async ({}, use, { project }) => {
      const browser = await start();
      try {
        const url = process.env[`GUSHEH_URL_${project.name}`];
        // A newcomer's coach would stop these games.
        await browser.goto(`${url}icon.svg`);
        await browser.run(() => localStorage.setItem("seasoned", "yes"));
        await browser.goto(url);
        await browser.run(installPlayer);
        await browser.run(async () => {
          await player.see("[data-legal]");
          if (document.documentElement.lang === "fa") await player.press("English");
          // Without a graphics card, turning discs would take most of the time.
          document.documentElement.dataset.motion = "reduced";
        });
        await browser.run(
          (text) => player.until(() => document.body.textContent.includes(text)),
          word("offline-ready"),
        );
        await use({ ...browser, open: (hash) => browser.run((to) => void location.assign(to), hash) });
        expect(await browser.run(() => player.core.faults)).toEqual([]);
      } finally {
        await browser.close();
      }
    },
  });

  test.describe(name, () => {
    // WebKitGTK may spoil any WebAssembly by chance (docs/core.md), but a fault in a core comes back.
    test.describe.configure({ retries: name === "webkit" ? 1 : 0 });
    inBrowser("games, a review, a lesson, a puzzle and the solver @both", async ({ app }, { project }) => {
      test.slow();
      await useEverything(app, name, project);
    });
  });
}

async function useEverything(app, name, project) {
  const { width, height } = await app.run(() =>
    document.querySelector(".board-grid").getBoundingClientRect().toJSON(),
  );
  expect(width).toBeGreaterThan(250);
  expect(height).toBeCloseTo(width, 0);
  await app.click("[data-square=f5]");
  await app.run((label) => player.tap(`[aria-label="${label}"]`), word("app-mute"));

  await test.step("whole games", async () => {
    // WebKit's optimising compiler takes over only once code has run for a while.
    for (let game = name === "webkit" && project.name === "site" ? 20 : 2; game > 0; game--) {
      expect(await app.run(() => player.finishGame())).toBeGreaterThanOrEqual(13);
      // The first game was drawn. Drawing the rest would take far longer than playing them.
      await app.run(
        (isHidden) => Object.assign(document.getElementById("app"), { hidden: isHidden }).id,
        game > 1,
      );
      if (game > 1) await app.run((text) => player.press(text), word("play-rematch"));
    }
    expect(await app.run(() => player.core.answers)).toBeGreaterThan(20);
  });

  await test.step("a review", async () => {
    const discs = await app.run(() => player.board().replaceAll("-", "").length);
    await app.run((text) => player.press(text), word("review-open"));
    await app.run(() => player.see(".overview-sides").then(() => {}));
    expect(await app.run(() => document.querySelectorAll(".graded-moves button").length)).toBe(discs - 4);
  });

  await test.step("a lesson", async () => {
    await app.open("#/learn/passing");
    await app.run(async () => {
      await player.see(".exercise[data-phase=asking]");
      await player.tap("[data-square=a4]");
      await player.see(".exercise[data-phase=solved]");
      await player.tap(".exercise-actions .button-primary");
      await player.press("Black");
      await player.see(".exercise[data-phase=solved]");
      await player.see(".exercise-actions a.button-primary");
      location.assign("#/learn");
      await player.see(".stop[data-done=true]");
    });
  });

  await test.step("a puzzle", async () => {
    await app.open("#/puzzles/next?theme=parity");
    const look = async () => {
      const { phase } = (await player.see(".exercise:is([data-phase=asking], [data-phase=solved])")).dataset;
      return { phase, cells: player.board(), turn: document.querySelector("main .board").dataset.turn };
    };
    for (let now = await app.run(look); now.phase === "asking"; now = await app.run(look)) {
      const setup = `${now.cells} ${now.turn === "black" ? "X" : "O"}`;
      const [best] = await nativeScores({ size: 8, start: "standard", setup, moves: "" });
      await app.run(async (square) => {
        await player.tap(`[data-square=${square}]`);
        await player.see(`[data-square=${square}]:not([data-disc=none])`);
      }, best.square);
    }
    expect(await app.run(() => document.body.textContent)).toContain(word("puzzles-solved"));
  });

  await test.step("the native scores", async () => {
    for (const [size, moves] of [
      [8, play.BLOCKED_8.slice(0, 84)],
      [8, play.BLOCKED_8.slice(0, 90)],
      [6, play.PERFECT_6.slice(0, 26)],
    ]) {
      await app.open("#/settings");
      await app.run(() => player.see(".disc-themes").then(() => {}));
      await app.open(`#/analysis?size=${size}&moves=${moves}`);
      const shown = await app.run(async (exact) => {
        // On a busy machine the search rests before it is exact.
        const isExact = (line) => line?.textContent.includes(exact) || line?.querySelector("button")?.click();
        await player.until(() => isExact(document.querySelector(".best-line[data-working=false]")));
        const legal = [...document.querySelectorAll("[data-legal]")];
        return Object.fromEntries(legal.map((cell) => [cell.dataset.square, cell.textContent]));
      }, word("analysis-exact"));
      const native = await nativeScores({ size, start: "standard", moves });
      const text = (score) => (score > 0 ? `+${score}` : score < 0 ? `−${-score}` : "=");
      expect(shown).toEqual(Object.fromEntries(native.map(({ square, score }) => [square, text(score)])));
    }
  });

  if (project.name === "server") await test.step("an online game", () => playOnline(app));
}

/** The page joins as White, and Black's moves come through the server's API. */
async function playOnline(app) {
  const { id, token } = await askServer("api/games", { color: "black" });
  await app.open(`#/online/${id}`);
  await app.run((text) => player.press(text), word("online-join"));
  await app.run(() => player.see("[role=grid]").then(() => {}));
  for (const [ply, move] of play.WIPEOUT_8.match(/../g).entries()) {
    if (ply % 2 === 1) await app.run((square) => player.tap(`[data-square=${square}][data-legal]`), move);
    else await askServer(`api/games/${id}/moves`, { number: ply + 1, move }, token);
    await expect.poll(async () => (await askServer(`api/games/${id}`)).moves.length).toBe(2 * ply + 2);
  }
  expect(await app.run(() => player.see(".result").then(() => player.board()))).not.toContain("O");
}
