import { readFileSync } from "node:fs";
import { ending } from "../coach/games.ts";
import * as play from "../play/games.ts";
import { expect, say, tapTwice, test } from "../support";
import { aim, noteClicks, outOfView } from "./walk.ts";

const SEEDS = (process.env.GUSHEH_WALK_SEEDS ?? "1 2").split(" ").map(Number);
const STEPS = Number(process.env.GUSHEH_WALK_STEPS ?? 80);
const SCREENS = [
  { width: 360, height: 560 },
  { width: 320, height: 568 },
  { width: 360, height: 640 },
];
/** Now and then the walk jumps to where there is something to lose. */
const PLACES = [
  "play",
  "games",
  "puzzles/next",
  "puzzles/mistakes",
  "analysis/0123456789abcdef",
  "learn/start",
  "openings/train",
];

const fixture = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8")).documents;

/** A linear congruential generator, whose high bits are random enough for this. */
function dice(seed) {
  let state = Math.imul(seed, 2654435761);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 0) / 2 ** 32;
  };
}

async function furnish(page) {
  const result = { winner: "black", reason: "board", score: { black: 13, white: 0 } };
  const won = (id) => play.savedGame(play.WIPEOUT_8, { ...play.against(1), id, result });
  const games = [won("a1"), won("b2"), won("c3"), ending("", { id: "d4" })];
  await play.open(page);
  await play.store(page, {
    games: games.map((game) => [game.id, game]),
    settings: [
      ["current-game", "a1"],
      ["coach-on", true],
    ],
    documents: [
      "../learn/progress-v1.json",
      "../coach/analysis-v1.json",
      "../openings/lines-v1.json",
    ].flatMap(fixture),
  });
  await page.reload();
}

async function treasures(page) {
  const [games, documents] = await Promise.all([play.stored(page, "games"), play.stored(page, "documents")]);
  const under = (prefix) => Object.entries(documents).filter(([key]) => key.startsWith(prefix));
  return { games, documents, puzzles: under("learn/puzzle/"), studies: under("analysis/") };
}

/** What the taps so far have asked for. A write may land some steps after its tap, and then uses the leave up. */
class Leave {
  left = { delete: 0, rate: 0, rerate: 0, practise: 0, keep: 0, prune: 0 };
  answered = new Set();

  constructor({ studies }) {
    this.seen = new Set(studies.map(([key]) => key));
  }

  note({ name, hash }) {
    const isAnswer = /^[a-h][1-8]$/.test(name) || name === say("en", "puzzles-solution");
    if (isAnswer && hash.startsWith("#/puzzles/mistakes")) this.left.practise = 1;
    else if (isAnswer && hash.startsWith("#/puzzles/") && !this.answered.has(hash)) {
      this.left.rate++;
      this.left.rerate++;
    }
    const touchesLine = isAnswer || name === say("en", "openings-show") || name.startsWith("Remove");
    if (touchesLine && hash.startsWith("#/openings")) this.left.practise = 1;
    if (isAnswer) this.answered.add(hash);
    if (name === say("en", "analysis-keep")) this.left.keep = 1;
    if (!/^(Delete|Remove)/.test(name)) return;
    if (hash.startsWith("#/analysis")) this.left.prune = 1;
    else this.left.delete = Number(name.match(/the (\d+) listed/)?.[1] ?? 1);
  }

  use(kind, what) {
    expect(this.left[kind]--, `nobody asked for this: ${what}`).toBeGreaterThan(0);
  }
}

function compare(before, after, leave) {
  for (const [id, game] of Object.entries(before.games)) {
    if (!after.games[id]) leave.use("delete", `game ${id} is gone`);
    else if (game.result) expect(after.games[id], "a finished game").toEqual(game);
  }

  const newlyRated = after.puzzles.filter(([key]) => !before.documents[key]);
  for (const [key] of newlyRated) leave.use("rate", `${key} was rated`);
  const ratings = [before, after].map(({ documents }) => JSON.stringify(documents["learn/rating"]));
  if (ratings[0] !== ratings[1]) leave.use("rerate", `the rating went from ${ratings.join(" to ")}`);
  for (const [key, { repetition }] of Object.entries(before.documents)) {
    const isSame = JSON.stringify(after.documents[key]?.repetition) === JSON.stringify(repetition);
    if (!isSame) leave.use("practise", `${key} has a new schedule`);
  }

  const lost = before.studies.flatMap(([key, { lines }]) =>
    lines.filter((line) => !after.documents[key]?.lines.some((now) => now.startsWith(line))),
  );
  if (lost.length > 0) leave.use("prune", `the lines ${lost} are gone`);
  for (const [key] of after.studies.filter(([key]) => !leave.seen.has(key)))
    leave.use("keep", `${key} is new`);
  for (const [key] of after.studies) leave.seen.add(key);
}

for (const seed of SEEDS) {
  test.describe(`seed ${seed}`, () => {
    test.use({ viewport: SCREENS[seed % SCREENS.length], hasTouch: seed % 2 === 1 });

    test("a random walk loses nothing unasked, and keeps the main buttons in view", async ({
      page: first,
      context,
      hasTouch,
    }) => {
      const roll = dice(seed);
      await context.addInitScript(noteClicks);
      await furnish(first);
      const tabs = [first];
      let before = await treasures(first);
      const leave = new Leave(before);

      const tap = async (page, gap) => {
        const target = await page.evaluate(aim, [roll(), roll()]);
        if (!target) return "nothing in reach";
        await page.evaluate("window.firstClick = null");
        if (gap) await tapTwice(page, target.spot, { gap, touch: hasTouch });
        else await (hasTouch ? page.touchscreen.tap(...target.spot) : page.mouse.click(...target.spot));
        const click = await page.evaluate("window.firstClick");
        if (click) leave.note(click);
        return `${gap ? "double tap" : "tap"} on ${target.name}`;
      };
      const act = async (page) => {
        const kind = roll();
        if (kind < 0.42) return tap(page);
        if (kind < 0.76) return tap(page, 120 + 100 * roll());
        if (kind < 0.83) {
          await page.goBack();
          // Back passes over closed sheets by itself, and may so leave the page.
          await page.waitForTimeout(100);
          if (!page.url().startsWith("http")) await page.goto("./");
          return "Back";
        }
        if (kind < 0.86) return page.reload().then(() => "reload");
        if (kind < 0.95) {
          await page.evaluate(`location.hash = "#/${PLACES[Math.floor(roll() * PLACES.length)]}"`);
          return "a link";
        }
        if (tabs.length === 1) {
          tabs.push(await context.newPage());
          await tabs[1].goto(page.url());
        }
        await tabs.reverse()[0].bringToFront();
        return "the other tab";
      };

      const trail = [];
      try {
        for (let step = 1; step <= STEPS; step++) {
          const from = new URL(tabs[0].url()).hash;
          trail.push(`${step}. ${from}: ${await act(tabs[0])}`);
          const [page] = tabs;
          await expect(page.locator("main > :not(.spinner)").first()).toBeAttached();
          await expect.poll(() => page.evaluate(outOfView), { timeout: 5000 }).toEqual([]);
          const after = await treasures(page);
          compare(before, after, leave);
          before = after;
        }
      } catch (error) {
        console.log(trail.slice(-15).join("\n"));
        throw error;
      }
    });
  });
}
