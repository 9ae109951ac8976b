import { readFile } from "node:fs/promises";
import { askServer, test as base } from "../online/support.ts";
import { expect, expectAccessible, square, startServer } from "../support";
import { launchServer } from "../support/hosts.ts";
import { choose, expectGrid, fa, follow, makeClass, press, tapName } from "./support.ts";

const [SARA, ALI, MINA, DARA] = ["سارا محمدی", "علی‌رضا", "مینا", "دارا"];
const PHONE = { locale: "fa", viewport: { width: 360, height: 560 } };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  laptop: async ({}, use) => {
    const first = await startServer();
    let running = first;
    const restart = async () => {
      await first.pause();
      running = await launchServer(["--data", first.data], {}, new URL(first.url).port);
    };
    await use({ url: first.url, restart });
    await running.stop();
    await first.stop();
  },
});
test.use({ locale: "fa", viewport: { width: 1280, height: 720 } });

const tab = (page, name) => choose(page, fa(`teacher-tab.${name}`));
const openWork = (page) => page.locator(".pupil-work").first().click();
const discs = (board) => board.locator("[data-disc=black], [data-disc=white]");

/** Taps squares of the lesson "Runs and gaps", whose answers are e3, then d5, then b4 and c4. */
async function answer(page, squares, then = "learn-continue") {
  for (const name of squares.split(" ")) {
    await expect(page.locator(".exercise")).toHaveAttribute("data-phase", "asking");
    await square(page, name).click();
    await expect(page.locator(".exercise-answer")).toBeVisible();
  }
  if (then) await page.getByText(fa(then), { exact: true }).click();
}

test("a class joins, works, votes and plays, through a restart and a change of phone", async ({
  page,
  visitor,
  laptop,
}) => {
  const code = await makeClass(page, laptop.url, [SARA, ALI, MINA, DARA]);
  const [phones, tokens] = [{}, {}];
  const join = async (name) => {
    phones[name] = await visitor(PHONE);
    await phones[name].goto(`${laptop.url}#/class/join/${code}`);
    tokens[name] = await tapName(phones[name], name);
  };
  for (const name of [SARA, ALI, MINA]) await join(name);
  await expect(page.getByText(fa("teacher-joined", { count: 3, total: 4 }))).toBeVisible();

  await test.step("an assignment, with one phone cut off and reloaded", async () => {
    await tab(page, "work");
    await press(page, "teacher-assign");
    await choose(page, "ردیف و فاصله");
    await press(page, "teacher-assign.do");
    for (const phone of Object.values(phones)) await openWork(phone);
    await answer(phones[SARA], "e3");
    await answer(phones[SARA], "d5");
    await answer(phones[SARA], "b4 c4", "learn-finish");
    await answer(phones[MINA], "f3", "learn-show-answer");
    await answer(phones[MINA], "e3");
    await answer(phones[MINA], "e2", null);
    await phones[ALI].route("**/api/classes/**", (route) => route.abort());
    await answer(phones[ALI], "f3 e3");
    await phones[ALI].reload();
    await answer(phones[ALI], "d5");
    await expectGrid(page, { [SARA]: "111", [ALI]: "...", [MINA]: "xx.", [DARA]: "..." });
    await phones[ALI].unrouteAll();
    await expectGrid(page, { [SARA]: "111", [ALI]: "L1.", [MINA]: "xx.", [DARA]: "..." });
    await expect(page.locator(".teacher-findings .chip")).toHaveText(MINA);
    await expectAccessible(page);
    await page.locator(".teacher-grid thead").getByText("۱", { exact: true }).click();
    await expect(page.locator("dialog [data-square=f3]")).toHaveText("×۲");
    await press(page, "app-close");
  });

  await test.step("a vote", async () => {
    const back = page.url();
    await page.goto(`${back.replace(/#\/classes\/(\w+).*/, "#/present?class=$1")}&moves=`);
    await press(page, "present-ask");
    for (const [name, move] of Object.entries({ [SARA]: "d3", [ALI]: "f5", [MINA]: "d3" })) {
      await expect(phones[name].locator(".follow-question")).toBeVisible();
      await square(phones[name], move).click();
    }
    await expect(page.locator(".stage-votes")).toContainText(fa("present-votes", { voted: 3, total: 3 }));
    await press(page, "present-votes.show");
    for (const screen of [page, phones[ALI]])
      await expect(screen.locator("[data-square=d3] .mark-label")).toHaveText("۲");
    await page.goto(back);
  });

  await test.step("paired games", async () => {
    await tab(page, "games");
    await page.getByRole("button", { name: fa("teacher-by.strength") }).click();
    await choose(page, "۶×۶");
    await press(page, "teacher-save");
    await press(page, "teacher-pair");
    for (const phone of Object.values(phones)) await phone.waitForURL(/#\/online\/\w+$/);
    // By strength, the two who did best meet, and the third has the computer.
    const game = phones[SARA].url().replace("#/online", "api/games");
    const [theirs, computers] = [SARA, MINA].map((name) =>
      page.locator(".teacher-wall > a", { hasText: name }),
    );
    await expect(theirs).toContainText(ALI);
    await expect(phones[ALI].locator(".counter .online-named").first()).toHaveCSS("direction", "rtl");
    await phones[MINA].locator("[data-legal]").first().click();
    await expect(discs(computers)).toHaveCount(6);

    const mover = async () => {
      const { turn, players, legal, moves } = await askServer(page, game, undefined, tokens[ALI]);
      return { name: players[turn].name, move: legal[0], number: moves.length / 2 + 1 };
    };
    const tapMove = async () => {
      const { name, move, number } = await mover();
      await square(phones[name], move).and(phones[name].locator("[data-legal]")).click();
      await expect(discs(theirs)).toHaveCount(4 + number);
    };
    await tapMove();
    await laptop.restart();
    await tapMove();

    const lost = phones[SARA];
    await tab(page, "pupils");
    await page.getByRole("button", { name: SARA }).click();
    await page
      .getByRole("button", { name: fa("teacher-free") })
      .last()
      .click();
    await expect(lost.getByText(fa("class-freed"))).toBeVisible();
    await tab(page, "games");
    await join(SARA);
    await tapMove();
    await tapMove();
    await askServer(page, `${game}/actions`, { action: "resign" }, tokens[ALI]);
    await expect(phones[SARA].getByRole("heading", { name: fa("play-you-won") })).toBeVisible();
    await theirs.click();
    await page.locator(".teacher-game .row").first().click();
    await expect(page.locator(".verdict-text")).not.toBeEmpty();
    await follow(page, "app-close");
  });

  await follow(phones[SARA], "nav-class");
  await expect(phones[SARA].locator("[data-mark=first]")).toHaveCount(3);
  await tab(page, "work");
  await expectGrid(page, { [SARA]: "111", [ALI]: "L1.", [MINA]: "xx.", [DARA]: "..." });
});

test("two children share a phone, and the class is closed, exported and deleted", async ({
  page,
  visitor,
  baseURL,
}) => {
  const code = await makeClass(page, baseURL, [SARA, ALI]);
  await tab(page, "work");
  await press(page, "teacher-assign");
  await choose(page, fa("teacher-kind.puzzles"));
  await choose(page, "۳");
  await press(page, "teacher-assign.do");

  const phone = await visitor(PHONE);
  await phone.goto(`${baseURL}#/class`);
  await phone.getByLabel(fa("class-code")).fill(code.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]));
  await tapName(phone, SARA);
  const asked = phone.waitForResponse(async (reply) => reply.request().postData()?.includes('"by":"id"'));
  await openWork(phone);
  const { id, view } = await (await asked).json();
  const solution = await askServer(page, "api/call", { area: "learn", request: { kind: "solution", id } });
  const wrong = view.legal.find((move) => move.square !== solution.frames[0].last.square).square;
  await phone.route("**/tries", (route) => route.abort());
  await answer(phone, wrong, "puzzles-solution");
  await follow(phone, "class-back");
  await press(phone, "class-leave.open");
  await press(phone, "class-leave");
  await tapName(phone, ALI);
  await expect(phone.locator("[data-mark=none]")).toHaveCount(3);
  await expectAccessible(phone);
  await phone.unrouteAll();
  await expectGrid(page, { [SARA]: "x..", [ALI]: "..." });

  await tab(page, "pupils");
  await expect(page.getByText(fa("teacher-joined", { count: 1, total: 2 }))).toBeVisible();
  const stranger = await visitor(PHONE);
  await stranger.goto(`${baseURL}#/class/join/${code}`);
  await expect(stranger.getByRole("button", { name: ALI })).toBeDisabled();
  await page.getByRole("switch").click();
  await expect(stranger.getByText(fa("error-class-closed"))).toBeVisible();
  await expect(stranger.getByText(SARA)).toBeHidden();

  await tab(page, "more");
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: fa("teacher-csv") }).click();
  const table = await readFile(await (await saved).path(), "utf8");
  expect(table).toContain(`\r\n${SARA},0,0,1,0,0,0,${fa("teacher-column.failed")},,\r\n`);
  await press(page, "teacher-delete");
  await press(page, "teacher-delete");
  await expect(phone.getByText(fa("class-gone"))).toBeVisible();
});
