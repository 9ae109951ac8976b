import { execFileSync } from "node:child_process";
import { holdDisk } from "../coach/games.ts";
import { downloaded, file } from "../games/support.ts";
import { expectReady, test } from "../hosts/host.ts";
import { BINARY, expect, expectAccessible, playMoves } from "../support";
import { desk } from "./support.ts";

const PLAYERS = "مینا آرش لاله کیان سارا بهرام نگار پویا رها داریوش =شیرین".split(" ");
const persian = (number) => number.toLocaleString("fa");

test.use({ locale: "fa" });

test("eleven players play seven rounds offline, with a late entry, a withdrawal and a correction @site", async ({
  page,
  context,
  host,
}) => {
  await page.goto("./");
  await expectReady(page, "fa");
  host.stop();
  await context.setOffline(true);
  await page.reload();
  const { words, press, tab, tables, create, add, pair, score } = desk(page, "fa");
  await create("جام پاییز");
  await add([...PLAYERS, "كيان"]);
  await expect(page.locator("p[role=alert]")).toHaveText(words("error-event-doubled-name", { text: "كيان" }));
  await page.getByRole("textbox").fill(PLAYERS.join("\n"));
  await press("events-add.do");
  await expect(page.getByRole("dialog")).toBeHidden();

  const results = [];
  for (let round = 1; round <= 7; round++) {
    if (round === 3 || round === 5) await tab("players");
    if (round === 3) await add(["یاسمن"]);
    if (round === 5) {
      await page.getByRole("button", { name: "پویا" }).click();
      await page.getByRole("switch").check();
      await press("events-save");
    }
    await tab("rounds");
    await pair(round);
    if (round === 1) {
      await press("events-pair", { round: 2 });
      await expect(page.locator("p[role=alert]")).toContainText(
        await tables.locator("bdi").first().textContent(),
      );
      await expectAccessible(page);
    }
    const discs = Array.from(
      { length: await tables.count() },
      (_, board) => 20 + ((7 * round + 11 * board) % 26),
    );
    const met = await score(discs);
    results.push(...met.map(([black, white], board) => [round, black, white, discs[board]]));
    for (const name of await page.locator("ol .row bdi").allTextContents()) results.push([round, name]);
    if (round === 4) await page.reload();
  }

  await page.goto(`${page.url()}/1`);
  await tables.locator("input").nth(1).fill("۷۰");
  await expect(page.locator("p[role=alert]")).toContainText(persian(64));
  await tables.locator("input").nth(1).fill("۱۳");
  await expect(tables.locator("input").first()).toHaveValue("۵۱");
  results[0][3] = 51;

  await tab("standings");
  const input = results.map((row) => row.join(",")).join("\n");
  const printed = execFileSync(BINARY, ["standings", "-", "--json"], { input, encoding: "utf8" });
  const rows = printed.trim().split("\n").map(JSON.parse);
  expect(rows).toHaveLength(12);
  for (const { name, points, brightwell, discs } of rows) {
    const cells = page.getByRole("row").filter({ hasText: name }).locator("td:not(:first-child)");
    await expect(cells).toHaveText([points, brightwell, discs].map(persian));
  }
  const pairs = results.map(([, black, white = ""]) => [black, white].sort().join());
  expect(new Set(pairs).size).toBe(pairs.length);
  await expectAccessible(page);

  await tab("more");
  const csv = await downloaded(
    page,
    page.getByRole("button", { name: words("events-file-standings.about") }),
  );
  expect(csv.text).toContain(",'=شیرین,");
});

test("two tabs score one round, a sheet is checked, and a copy that went its own way is kept @site", async ({
  page,
  context,
}) => {
  const { words, press, tab, tables, create, add, pair } = desk(page, "fa");
  await create("جام");
  await add(PLAYERS.slice(0, 4));
  await tab("rounds");
  await pair(1);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator(".events-table").first().waitFor();
  await Promise.all([
    tables.locator("input").first().fill("40"),
    other.locator(".events-table input").last().fill("50"),
  ]);
  await expect(page.locator("[data-open=false]")).toHaveCount(2);
  await other.close();

  await press("events-board", { board: 1 });
  await page.getByRole("link", { name: words("events-sheet") }).click();
  await playMoves(page, "e6f4e3f6g5d6e7f5c5");
  await page.locator(".note-warn").waitFor();
  await press("paper-save");
  await expect(page.locator(".toast").last()).toContainText(persian(64));
  await page.goBack();
  await tables.first().waitFor();
  const release = await holdDisk(page, "documents");
  await tables.locator("input").first().fill("64");
  await press("events-board", { board: 1 });
  await page.getByRole("link", { name: words("events-sheet") }).click();
  await page.locator(".note-warn").waitFor();
  await release();
  await page.locator(".note-good").waitFor();
  await press("paper-save");
  await expect(tables.first()).toContainText(words("events-has-sheet"));

  await tab("more");
  const pgn = await downloaded(page, page.getByRole("button", { name: words("events-file-pgn") }));
  expect(pgn.text).toMatch(/\[Event "جام"\].*\[Round "1"\]/s);
  const saved = JSON.parse(
    (await downloaded(page, page.getByRole("button", { name: words("events-file-event") }))).text,
  );
  saved.kept.marks = [saved.kept.marks[0], "apart"];
  saved.kept.updatedAt = 1;
  saved.kept.event.settings.name = "جام دیگر";
  await page.goto("./#/events");
  await page.locator("input[type=file]").setInputFiles(file("event.json", JSON.stringify(saved)));
  await press("events-other-copy.open");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("جام دیگر");
});
