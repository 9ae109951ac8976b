import { button, stored } from "../play/games.ts";
import { expect, expectAccessible, say, square, test } from "../support/index.ts";

const rings = (page, tone) => page.locator(`.cell:has(.mark-ring.tone-${tone})`);
const arrows = (page) => page.locator(".arrow.tone-bad");
const answer = (page) => page.locator(".stage-answer");

async function centre(page, name) {
  const { x, y, width } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + width / 2, width };
}

async function drag(page, points) {
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
}

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

test("a lesson is presented with a clicker, drawn on by mouse, finger and keys, and a reload keeps the place @both", async ({
  page,
}) => {
  await page.goto("./#/learn/wedges?step=2");
  await button(page, "teach-menu").click();
  await page.getByRole("link", { name: say("en", "teach-present") }).click();
  await expect(page.locator(".stage-words")).toContainText("Wedge in.");
  await expect(page.locator(".stage")).not.toContainText("f3");
  await expect(rings(page, "good")).toHaveCount(0);

  const [a1, c3, f3] = [await centre(page, "a1"), await centre(page, "c3"), await centre(page, "f3")];
  await drag(page, [a1, c3]);
  const around = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
    [-0.3, -1],
  ];
  await drag(
    page,
    around.map(([x, y]) => ({ x: f3.x + 0.4 * x * f3.width, y: f3.y + 0.4 * y * f3.width })),
  );
  await expect(rings(page, "bad")).toHaveAttribute("data-square", "f3");
  await expect(square(page, "f3")).toHaveAttribute("data-disc", "none");
  const finger = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ["touchStart", c3],
    ["touchMove", a1],
    ["touchMove", f3],
    ["touchEnd"],
  ])
    await finger.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: touchPoints.map(({ x, y }) => ({ x, y })),
    });
  await square(page, "b2").focus();
  for (const key of ["r", "l", "ArrowDown", "ArrowDown", "l", "Escape"]) await page.keyboard.press(key);
  await expect(arrows(page)).toHaveCount(3);

  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/answer=shown&draw=a1c3-f3f3-c3f3-b2b2-b2b4$/);
  await page.reload();
  await expect(answer(page)).toContainText("f3");
  await expect(rings(page, "good")).toHaveAttribute("data-square", "f3");
  await expect(arrows(page)).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "present-clear").click();
  await expect(page.locator(".stage .tone-bad")).toHaveCount(0);

  // A click on the board must not take the clicker's keys.
  await square(page, "c3").click();
  await page.keyboard.press("PageDown");
  await expect(square(page, "f3")).toHaveAttribute("data-disc", "black");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".stage-words")).toContainText("take the better corner");
  await expect(answer(page)).toHaveCount(0);
  await button(page, "present-close").click();
  await expect(page).toHaveURL(/#\/learn\/wedges\?step=2$/);
});

test("the analysis board remembers to hide its answers, and its game goes to the projector", async ({
  page,
}) => {
  const answers = page.locator(".mark-label, .best-line, .book, .explorer");
  await page.goto("./#/analysis?moves=f5d6c3&move=1");
  await expect(page.locator(".mark-label")).toHaveCount(3);
  await expect(page.getByRole("region", { name: say("en", "explorer-title") })).toBeVisible();
  await button(page, "analysis-answers").click();
  await expect(page).toHaveURL(/at=f5$/);
  await expect.poll(() => stored(page, "settings")).toHaveProperty("analysis-hides-answers", true);
  await page.reload();
  await expect(button(page, "analysis-answers.show")).toBeVisible();
  await expect(answers).toHaveCount(0);

  await page.getByRole("link", { name: say("en", "teach-present") }).click();
  await expect(page.locator(".stage-words")).toContainText("f5");
  await expect(answers).toHaveCount(0);
  await button(page, "present-answer").click();
  await expect(page.locator(".mark-label")).toHaveCount(3);
  await square(page, "f4").click();
  await expect(square(page, "f4")).toHaveAttribute("data-disc", "white");
  await expect(answers).toHaveCount(0);
  for (const key of ["PageUp", "PageDown", "PageDown"]) await page.keyboard.press(key);
  await expect(square(page, "c3")).toHaveAttribute("data-disc", "black");
  await expect(square(page, "f4")).toHaveAttribute("data-disc", "none");
});
