import { expect, playMoves, square, test } from "../support";
import * as play from "./games.ts";

const previewed = (page) => page.locator("[role=gridcell]:has(.would-flip)");

test("each square names its place, its disc and whether it is legal", async ({ page }) => {
  await play.openSaved(page, "f5");
  await expect(square(page, "f6")).toHaveAccessibleName("f6, empty, legal move, flips 1");
  await expect(square(page, "f5")).toHaveAccessibleName("f5, Black, last move");
  await expect(square(page, "a1")).toHaveAccessibleName("a1, empty");
  await playMoves(page, "f6");
  await expect(play.announced(page)).toHaveText("White played f6 and flipped 1.");
});

test("hover and focus draw the lines that a move encloses", async ({ page }) => {
  await play.openSaved(page, "d3e3f4c5d6");
  await expect(play.legalSquares(page)).toHaveCount(5);
  await square(page, "f5").hover();
  await expect(previewed(page)).toHaveCount(2);
  await expect(square(page, "d5").locator(".would-flip")).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(page.locator(".enclosure")).toHaveCount(0);
  await play.tabToBoard(page);
  await page.keyboard.press("ArrowLeft");
  await expect(previewed(page)).toHaveAttribute("data-square", "d3");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a long press looks without playing, and a tap plays", async ({ page, context }) => {
    await play.openSaved(page, "");
    await expect(play.legalSquares(page)).toHaveCount(4);
    const { x, y } = await square(page, "f5").boundingBox();
    const touch = await context.newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await expect(previewed(page)).toHaveAttribute("data-square", "e5");
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await square(page, "d3").tap();
    await expect.poll(() => play.storedMoves(page)).toEqual(["d3"]);
  });
});

test("an illegal tap says why, in a sentence and on the board @both", async ({ page }) => {
  await play.openSaved(page, play.BLOCKED_8.slice(0, 44));
  await expect(play.legalSquares(page).first()).toBeVisible();
  for (const [name, sentence, arrows] of [
    ["d4", "d4 is taken.", 0],
    ["a8", "a8 touches none of White’s discs", 0],
    ["b1", "The line from b1 meets an empty square at g1.", 1],
    ["g2", "The line from g2 runs into the edge.", 1],
  ]) {
    await square(page, name).click();
    await expect(play.messages(page)).toContainText(sentence);
    await expect(square(page, name).locator(".mark-cross")).toBeVisible();
    await expect(page.locator(".arrow")).toHaveCount(arrows);
  }
  await playMoves(page, "c6");
  await expect(page.locator(".mark-cross")).toHaveCount(0);
});

test("legal marks can be hidden, and stable discs shown", async ({ page }) => {
  await play.openSaved(page, play.TO_A_PASS);
  await expect(page.locator(".legal-dot")).toHaveCount(3);
  await play.button(page, "play-menu").click();
  await page.getByRole("switch", { name: "Legal moves" }).uncheck();
  await page.getByRole("switch", { name: "Stable discs" }).check();
  await page.keyboard.press("Escape");
  await expect(play.button(page, "play-menu")).toBeFocused();
  await expect(page.locator(".legal-dot")).toHaveCount(0);
  await expect(square(page, "h8")).toHaveAccessibleName("h8, White, stable");
  await expect(square(page, "e6").locator(".stable-sign")).toHaveCount(0);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("discs turn outward from the new one, unless motion is reduced", async ({ page }) => {
    await play.openSaved(page, "d3e3f4c5d6");
    await playMoves(page, "f5");
    const motion = (name) =>
      square(page, name)
        .locator(".disc-white")
        .evaluate((disc) => [getComputedStyle(disc).animationName, getComputedStyle(disc).animationDelay]);
    expect([await motion("e5"), await motion("d5")]).toEqual([
      ["disc-flip", "0.065s"],
      ["disc-flip", "0.13s"],
    ]);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(() => motion("d5")).toEqual(["none", "0s"]);
  });
});
