import { expect, say } from "../support";

/** A director's steps, in one language. */
export function desk(page, language) {
  const words = (id, args) => say(language, id, args);
  const press = (id, args) =>
    page
      .getByRole("button", { name: words(id, args) })
      .last()
      .click();
  const tab = (name) => page.getByRole("radio", { name: words(`events-tab.${name}`) }).check();
  const tables = page.locator(".events-table");
  return {
    words,
    press,
    tab,
    tables,
    async create(name) {
      await page.goto("./#/events");
      await press("events-new");
      await page.getByRole("textbox", { name: words("events-setting.name"), exact: true }).fill(name);
      await page.keyboard.press("Enter");
      await page.waitForURL(/players$/);
    },
    async add(names) {
      await press("events-add");
      await page.getByRole("textbox").fill(names.join("\n"));
      await press("events-add.do");
    },
    async pair(round) {
      await press("events-pair", { round });
      await expect(page.locator(".events-stepper h2")).toHaveText(
        words("events-round.of", { round, total: 7 }),
      );
    },
    /** Types Black's discs at each board in turn, and gives the two names at each. */
    async score(discs) {
      const names = await tables.locator("bdi").allTextContents();
      await tables.locator("input").first().focus();
      await page.keyboard.type(discs.join(""));
      await expect(page.locator("[data-open=true]")).toHaveCount(0);
      return discs.map((_, board) => names.slice(2 * board, 2 * board + 2));
    },
  };
}
