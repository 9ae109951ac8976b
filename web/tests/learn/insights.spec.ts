import { button, open, savedGame, store, stored } from "../play/games.ts";
import { expect, expectAccessible, say, test, withoutCore } from "../support";
import { mainButton, panel } from "./course.ts";

/** Black plays the X-square g7 at its third move, and then plays well. */
const CARELESS = "f5f6e6f4g7c5f3f7d7g4e3d6";

const imported = (index) => {
  const players = { black: { name: index ? "Sara" : "S." }, white: { name: `Guest ${index}` } };
  const result = { winner: "white", reason: "resign", score: null };
  return [`game${index}`, savedGame(CARELESS, { id: `game${index}`, source: "import", players, result })];
};
const reviewed = (page, done, total) =>
  page.getByRole("heading", { name: say("en", "insights-progress", { done, total }) });

test("imported games are claimed and reviewed, through a pause and a reload, and lead to a drill", async ({
  page,
  context,
}) => {
  await withoutCore(page);
  await open(page);
  await store(page, { games: Array.from({ length: 10 }, (_, index) => imported(index)) });
  await page.goto("./#/insights");
  await page.getByRole("button", { name: "Your names" }).click();
  await page.getByRole("switch", { name: "Sara" }).check();
  await expectAccessible(page);
  await button(page, "insights-names.done").click();

  // The fourth survey is held back.
  let asked = 0;
  await page.route("**/api/call", (route) => {
    if (route.request().postDataJSON().request.kind !== "survey" || ++asked !== 4) void route.continue();
  });
  await button(page, "insights-start").click();
  await expect.poll(() => asked).toBe(4);
  const other = await context.newPage();
  await withoutCore(other);
  await button(page, "insights-pause").click();
  await expect.poll(async () => (await stored(page, "settings"))["review-games"]).toBe(false);
  await page.reload();
  await other.goto("./#/insights");
  await expect(reviewed(other, 3, 9)).toBeVisible();
  await button(other, "insights-resume").click();
  await expect(page.getByRole("heading", { name: /^One more game/ })).toBeVisible();
  await expect(page.locator(".weakness")).toHaveCount(0);
  await other.close();

  await page.goto("./#/games/game0");
  await button(page, "play-menu").click();
  await page.getByRole("radio", { name: "Black" }).check();
  await expect.poll(async () => (await stored(page, "documents"))["surveys/game0/black"]).toBeTruthy();
  await page.goto("./#/insights");
  await expect(page.locator(".weakness")).toHaveAttribute("data-topic", "x-square");
  await expect(page.getByRole("link", { name: "Lesson: X-squares" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "insights-drill").click();
  await expect(panel(page, "asking")).toContainText("g7");
  await button(page, "puzzles-solution").click();
  await mainButton(page).click();
  await expect(page.getByText(say("en", "mistakes-all-done"))).toBeVisible();
});
