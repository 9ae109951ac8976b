import { expect, expectAccessible, playMoves, say, test } from "../support";
import * as play from "./games.ts";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const won = (level, updatedAt) => {
  const result = { winner: "black", reason: "resign", score: null };
  return play.savedGame("f5", { ...play.against(level), id: `game${updatedAt}`, updatedAt, result });
};

test("a plain win gets a kind word and the next opponent, and no note on scoring", async ({ page }) => {
  await play.openSaved(page, play.WIPEOUT_8.slice(0, -2), play.against(1));
  await playMoves(page, "c5");
  const result = page.locator(".result");
  await expect(result).toContainText("You won!");
  await expect(result.locator("q")).toHaveText(say("en", "remark-you-won.b"));
  await expect(result).toContainText("Ready for Sparrow?");
  await expect(result).not.toContainText("tournament");
  await expectAccessible(page);
  await play.store(page, { settings: [["show-numbers", true]] });
  await page.reload();
  await expect(result).toContainText(
    "In a tournament the 51 empty squares go to the winner: Black 64, White 0.",
  );
  await page.getByRole("button", { name: "Play Sparrow" }).click();
  await expect(page.locator(".counter:has(.portrait)")).toContainText("SparrowLevel 2");
});

test("an animal greets the player, unless that is turned off", async ({ page }) => {
  await play.openSaved(page, "f5d6", play.against(4));
  await expect(page.locator(".remark")).toHaveText(say("en", "remark-greeting-4"));
  await expect(play.announced(page)).toContainText("Cat says: Purr.");
  await play.button(page, "play-menu").click();
  await page.getByRole("switch", { name: "Talking animals" }).uncheck();
  await expect(page.locator(".remark")).toHaveCount(0);
});

test("the characters above level 9 unfold from the keyboard, and play on the big board", async ({ page }) => {
  await play.open(page);
  await page.keyboard.press("KeyN");
  await expect(radio(page, "Bear")).toHaveCount(0);
  await play.button(page, "play-more-opponents").press("Enter");
  await expect(radio(page, "Bear")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".levels-name")).toHaveText("Elephant Rating 3000");
  await expectAccessible(page);
  await radio(page, "6×6").check();
  await expect(radio(page, "Level 10, Simorgh")).toBeChecked();
  await radio(page, "8×8").check();
  await play.button(page, "play-start").click();
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  await expect(page.locator(".counters")).toContainText("Elephant");
});

test("my match starts from the player's earlier results", async ({ page }) => {
  await play.openSaved(page, "f5", {}, [won(5, 1), won(6, 2), won(7, 3)]);
  await play.newGame(page, ["My match"]);
  await playMoves(page, "f5");
  await expect(play.discs(page)).toHaveCount(6);
  const rating = async () => {
    const games = Object.values(await play.stored(page, "games"));
    return games.find(({ players }) => players.white.level === "match")?.players.white.rating;
  };
  await expect.poll(rating).toBeGreaterThan(1880);
});
