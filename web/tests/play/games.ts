import { expect, say, square } from "../support/index.ts";

/** Black must pass after the last move. */
export const TO_A_PASS = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
export const WIPEOUT_8 = "e6f4e3f6g5d6e7f5c5";
export const WIPEOUT_6 = "c2b2a2c5c6b4a3d2e1b3d5e5f6";
/** Ends 30-32, with two squares that nobody can play. */
export const BLOCKED_8 =
  "f5f6e6f4f3d3d2c3g5h6h5h4b4d1e1f1e3c1e2a5c5d6c6c4a4a3d7d8c8b8g4h3e8f8f7e7b5a6c2g8c7b6a7a8b3a2b7g3g6h7f2g1h2h1g2b1b2g7";
export const PERFECT_6 = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";

export const legalSquares = (page) => page.locator("[role=gridcell][data-legal]");
export const discs = (page, color = "") =>
  page.locator(`[role=gridcell]${color ? `[data-disc=${color}]` : ":not([data-disc=none])"}`);
export const button = (page, id, language = "en", args = {}) =>
  page.getByRole("button", { name: say(language, id, args), exact: true });
export const messages = (page) => page.locator(".play-messages");
export const announced = (page) => page.getByRole("log");

export async function open(page) {
  await page.goto("./");
  await expect(legalSquares(page).first()).toBeVisible();
}

/** Starts a game through the sheet. `choices` are the names of its radio buttons. */
export async function newGame(page, choices, language = "en") {
  await button(page, "play-new", language).click();
  await page.getByText(say(language, "play-more-options")).click();
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await button(page, "play-start", language).click();
}

/** Opens a game that is already under way, by storing it as the page does. */
export async function openSaved(page, moves, fields = {}, others = []) {
  const game = savedGame(moves, fields);
  await page.goto("./");
  await expect(discs(page).first()).toBeVisible();
  await store(page, {
    games: [game, ...others].map((saved) => [saved.id, saved]),
    settings: [
      ["current-game", game.id],
      ["unplayed-game", null],
    ],
  });
  await page.reload();
  await expect(discs(page)).toHaveCount(4 + moves.length / 2);
}

export function savedGame(moves, { size = 8, ...fields } = {}) {
  return {
    id: "0123456789abcdef",
    createdAt: 1,
    updatedAt: 1000,
    source: "friend",
    game: { size, start: "standard", moves },
    scoring: "discs",
    players: { black: {}, white: {} },
    result: null,
    position: "",
    ...fields,
  };
}

export const against = (level) => ({
  source: "computer",
  players: { black: { me: true }, white: { level } },
});

export function store(page, contents) {
  const write = (stores) =>
    new Promise((resolve, reject) => {
      // The tab forgets its own game, and so opens the one that is stored here.
      sessionStorage.clear();
      indexedDB.open("gusheh").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction(Object.keys(stores), "readwrite");
        for (const [name, entries] of Object.entries(stores)) {
          for (const [key, value] of entries) transaction.objectStore(name).put(value, key);
        }
        transaction.oncomplete = () => resolve(result.close());
        transaction.onabort = reject;
      };
    });
  return page.evaluate(write, contents);
}

/** One store on the disk, by key. */
export function stored(page, name) {
  const read = (name) =>
    new Promise((resolve) => {
      indexedDB.open("gusheh").onsuccess = ({ target: { result } }) => {
        const store = result.transaction(name).objectStore(name);
        const keys = store.getAllKeys();
        store.getAll().onsuccess = ({ target }) => {
          result.close();
          resolve(Object.fromEntries(keys.result.map((key, at) => [key, target.result[at]])));
        };
      };
    });
  return page.evaluate(read, name);
}

/** The moves of each game on the disk. */
export async function storedMoves(page) {
  return Object.values(await stored(page, "games")).map(({ game }) => game.moves);
}

/** Plays with the arrow keys and Enter alone. The focus must be on the board. */
export async function typeMoves(page, moves) {
  let at = await page.locator(":focus").getAttribute("data-square");
  for (const name of moves.match(/../g)) {
    const [across, down] = [0, 1].map((index) => name.charCodeAt(index) - at.charCodeAt(index));
    const keys = [
      ...Array(Math.abs(across)).fill(across > 0 ? "ArrowRight" : "ArrowLeft"),
      ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ];
    for (const key of keys) await page.keyboard.press(key);
    await square(page, name).and(page.locator("[data-legal]:focus")).waitFor();
    await page.keyboard.press("Enter");
    at = name;
  }
}

export async function tabToBoard(page) {
  await page.locator("main").focus();
  await page.keyboard.press("Tab");
  await expect(page.locator(":focus")).toHaveRole("gridcell");
}

/** Takes the first legal square each turn, until the game ends. */
export async function playToTheEnd(page) {
  const result = page.locator(".result");
  for (;;) {
    await legalSquares(page).or(result).first().waitFor();
    if (await result.isVisible()) return;
    await legalSquares(page).first().click();
  }
}
