import { ENDING, ending, link, openGame } from "../coach/games.ts";
import { rows, withClubGames } from "../games/support.ts";
import { LESSONS, mainButton, panel } from "../learn/course.ts";
import { invite, join, test } from "../online/support.ts";
import * as play from "../play/games.ts";
import { doubleTap, expect, playMoves, say } from "../support";

const documents = async (page, kind) =>
  Object.entries(await play.stored(page, "documents")).filter(([key]) => key.startsWith(kind));

/** A lesson that begins with two steps that only need reading. */
const READING = LESSONS.flatMap(({ id, step }) =>
  step.flatMap((_, at) =>
    step.length > at + 2 && !step[at].answer && !step[at + 1].answer ? { id, at: at + 1 } : [],
  ),
)[0];

for (const touch of [true, false]) {
  test.describe(touch ? "by touch" : "by mouse", () => {
    test.use({ hasTouch: touch });

    test("a second tap deletes no second game, opens no tab and skips no step", async ({ page }) => {
      await withClubGames(page);
      await doubleTap(rows(page).first().getByRole("button"), { touch });
      await expect(page.locator(".toast")).toHaveCount(1);
      await expect(rows(page)).toHaveCount(1);

      await link(page, "nav-play").click();
      await play.button(page, "play-new").click();
      await doubleTap(play.button(page, "play-start"), { touch });
      await expect(play.legalSquares(page)).toHaveCount(4);
      await expect(page).toHaveURL(/#\/play$/);
      expect(await play.storedMoves(page)).toHaveLength(1);

      await page.goto(`./#/learn/${READING.id}?step=${READING.at}`);
      await doubleTap(mainButton(page), { touch });
      await expect(page).toHaveURL(new RegExp(`step=${READING.at + 1}$`));
    });
  });
}

test("a held Enter goes on by one step, and quick taps on a step along a game all count", async ({
  page,
}) => {
  await page.goto(`./#/learn/${READING.id}?step=${READING.at}`);
  await expect(mainButton(page)).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page).toHaveURL(new RegExp(`step=${READING.at + 1}$`));

  await page.goto("./#/game?size=8&moves=f5d6c3d3c4&v=1");
  await doubleTap(play.button(page, "games-step.previous"), { gap: 0 });
  await expect(page.getByRole("slider")).toHaveValue("3");
});

test("Next puzzle does not give up the puzzle that follows", async ({ page }) => {
  await page.goto("./#/puzzles/next");
  await play.button(page, "puzzles-solution").click();
  await expect.poll(() => documents(page, "learn/puzzle/")).toHaveLength(1);
  await doubleTap(link(page, "puzzles-next"), { gap: 250 });
  await expect(panel(page, "asking")).toBeVisible();
  expect(await documents(page, "learn/puzzle/")).toHaveLength(1);
});

test("in My mistakes, Try again shows no solution and Next resets no interval", async ({ page }) => {
  const mistake = (position, played, best, loss) => {
    const facts = { position, played, best, loss, exact: true, kind: "loses-parity", theme: "parity" };
    return [
      `learn/mistake/${position}`,
      { version: 1, updatedAt: 1, ...facts, repetition: { streak: 5, due: 1 } },
    ];
  };
  const turned = `${[...ENDING.slice(0, 36)].reverse().join("")} X`;
  const second = mistake(turned, "b2", "a6", 13);
  await play.open(page);
  await play.store(page, { documents: [mistake(ENDING, "e5", "f1", 14), second] });
  await page.goto("./#/puzzles/mistakes");
  await playMoves(page, "e5");
  await doubleTap(play.button(page, "exercise-retry"));
  await expect(panel(page, "asking")).toBeVisible();
  await playMoves(page, "f1");
  await doubleTap(play.button(page, "mistakes-next"), { gap: 250 });
  await expect(panel(page, "asking")).toContainText("b2");
  expect(await documents(page, second[0])).toEqual([second]);
});

test("Take it back does not press what comes in its place", async ({ page }) => {
  await openGame(page, ending(""), [["coach-on", true]]);
  await expect(page.locator("html")).toHaveAttribute("data-coach", "on");
  await playMoves(page, "e5");
  await page.evaluate(
    "window.pressed = []; addEventListener('click', (tap) => pressed.push(tap.target.textContent))",
  );
  await doubleTap(play.button(page, "coach-take-back"));
  await expect(page.locator("[data-disc=none]")).toHaveCount(3);
  expect(await page.evaluate("pressed")).toEqual([say("en", "coach-take-back")]);
});

test("a rematch that is offered online stays on offer", async ({ page, visitor }) => {
  const guest = await visitor();
  await join(guest, await invite(page));
  await play.button(guest, "online-resign").click();
  await guest
    .getByRole("dialog")
    .getByRole("button", { name: say("en", "online-resign.yes") })
    .click();
  await doubleTap(play.button(page, "online-rematch"), { gap: 250 });
  await play.button(guest, "online-accept").click();
  await expect(page.locator(".result")).toBeHidden();
});
