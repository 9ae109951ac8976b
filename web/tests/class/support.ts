import { button } from "../online/support.ts";
import { expect, say } from "../support";

export const fa = (id, args = {}) => say("fa", id, args);
export const press = (page, id) => button(page, id, "fa").last().click();
export const follow = (page, id) =>
  page
    .getByRole("link", { name: fa(id), exact: true })
    .last()
    .click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Makes a class as a teacher would, and gives its code. */
export async function makeClass(page, url, names) {
  await page.goto(url);
  await follow(page, "nav-class");
  await press(page, "teacher-new");
  await page.getByLabel(fa("teacher-names")).fill(names.join("\n"));
  await press(page, "teacher-new.do");
  const digits = await page.locator(".online-code").textContent();
  return digits.replace(/[^۰-۹]/g, "").replace(/./g, (digit) => digit.charCodeAt(0) % 16);
}

/** Taps a name, and gives the token that it took. */
export async function tapName(page, name) {
  const joined = page.waitForResponse(/\/join$/);
  await page.getByRole("button", { name, exact: true }).click();
  return (await (await joined).json()).token;
}

/** The teacher's grid, with `1` for a first try, `L` for a later one, `x` for a failure and `.` for none. */
export async function expectGrid(page, marks) {
  const read = () =>
    page.locator(".teacher-grid tbody tr").evaluateAll((rows) => {
      const signs = { first: "1", later: "L", failed: "x", none: "." };
      const marksIn = (row) =>
        [...row.querySelectorAll("[data-mark]")].map(({ dataset }) => signs[dataset.mark]);
      return Object.fromEntries(rows.map((row) => [row.cells[0].textContent, marksIn(row).join("")]));
    });
  await expect.poll(read).toEqual(marks);
}
