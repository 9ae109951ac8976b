import { against, open, savedGame, store } from "../play/games.ts";
import { expect, say } from "../support/index.ts";

/** Black's f1 wins by 6, and e5 loses by 8. These ends are solved, so no test rests on an estimate. */
export const ENDING = "OOOOO-OXXOOOOXOXOXOOXOXXOXOX-XXXXXX- X";
export const SCREENS = [
  ["fa", { width: 360, height: 640 }],
  ["en", { width: 1280, height: 800 }],
];

export const CLUB_VOICE = ["coach-voice", "club"];

export const marked = (page, kind) => page.locator(`[data-square]:has(> .mark-${kind})`);
export const cell = (page, name) => page.locator(`main [data-square=${name}]`);
export const link = (page, id, language = "en", args = {}) =>
  page.getByRole("link", { name: say(language, id, args), exact: true });

export const ending = (moves, fields = {}) =>
  savedGame(moves, { game: { size: 6, start: "standard", setup: ENDING, moves }, ...against(1), ...fields });

export async function openGame(page, game, settings = []) {
  await open(page);
  await store(page, { games: [[game.id, game]], settings: [["current-game", game.id], ...settings] });
  await page.reload();
}

/** Whether all of an element is on the screen, and nothing lies over it. */
export async function expectInReach(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  const isOnTop = (element) => {
    const { x, width, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
  };
  await expect.poll(() => locator.evaluate(isOnTop)).toBe(true);
}

/** From now on the page's writes fail as on a full disk. */
export function fillDisk(page) {
  return page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
}

/** Makes every read and write of one store wait, until the returned function is called. */
export async function holdDisk(page, name) {
  const hold = await page.evaluateHandle(
    (name) =>
      new Promise((resolve) => {
        const hold = { isOver: false };
        indexedDB.open("gusheh").onsuccess = ({ target: { result } }) => {
          const store = result.transaction(name, "readwrite").objectStore(name);
          const keepBusy = () => {
            resolve(hold);
            if (hold.isOver) result.close();
            else store.count().onsuccess = keepBusy;
          };
          store.count().onsuccess = keepBusy;
        };
      }),
    name,
  );
  return () => hold.evaluate((held) => Object.assign(held, { isOver: true }));
}

/** The moves of the analysis board's tree, each as its whole path. */
export const paths = (page, within = "") =>
  page
    .locator(`.variations-tree ${within} button`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.path));
