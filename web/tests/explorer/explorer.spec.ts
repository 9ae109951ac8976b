import { execFileSync } from "node:child_process";
import { button, expectDiscs } from "../games/support";
import { BINARY, expect, expectAccessible, say, startServer, test } from "../support";

const game = (name, result, moves) =>
  `[Event "Cup"] [Date "${name === "Dara" ? 2015 : 2020}"] [Black "${name}"] [White "W"] [Result "${result}"] ${moves}\n`;

/** Mina's game is Dara's turned over, and Kian reaches their fifth position by other moves. */
const ARCHIVE = [
  game("Dara", "1-0", "f5d6c3d3c4f4"),
  game("Mina", "0-1", "d3c5f6f5e6e3"),
  game("Kian", "1-0", "f5d6c4d3c3b3"),
  ...[1, 2, 3, 4].map((number) => game(`Sara ${number}`, "1/2-1/2", "e6f6")),
].join("");

test("the explorer says how to get an archive, then counts its moves and opens its games", async ({
  page,
}) => {
  const server = await startServer();
  try {
    await page.goto(`${server.url}#/analysis`);
    const panel = page.getByRole("region", { name: say("en", "explorer-title") });
    await expect(panel.getByText("gusheh import wthor/")).toBeVisible();
    execFileSync(BINARY, ["import", "-", "--data", server.data], { input: ARCHIVE });
    await button(page, "explorer-empty.again").click();

    await expect(panel.getByRole("link")).toHaveCount(5);
    await button(page, "explorer-older").click();
    await expect(panel.getByRole("link")).toHaveText([/Mina/, /Dara/]);
    await panel.getByRole("button", { name: "f5. Games: 7. Black won 2, White won 1, drawn 4." }).click();
    await expect(panel.locator("button.explorer-move")).toHaveText([/f64 57%100%/, /d63 43%67%33%/]);
    await expectAccessible(page);
    for (const move of ["d6. Games: 3", "c3. Games: 2", "d3. Games: 2", "c4. Games: 2"]) {
      await panel.getByRole("button", { name: move }).click();
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    }
    await expect(panel.locator("button.explorer-move")).toHaveText([/f42/, /b31/]);

    await panel.getByRole("link", { name: /Mina/ }).click();
    await expect(page.getByText("Move 5 of 6")).toBeVisible();
    await expectDiscs(page, 6, 3);
    await page.goto(`${server.url}#/analysis?moves=f5f4`);
    await expect(panel).toContainText(say("en", "explorer-unknown", { count: 7 }));

    await page.goto(`${server.url}#/analysis?moves=f5`);
    const field = (name) => panel.getByLabel(say("en", `explorer-filter.${name}`), { exact: true });
    await panel.getByText(say("en", "explorer-filter")).click();
    await field("until").fill("۲۰۱۹");
    await expect(panel.getByRole("link")).toHaveText([/Dara/]);
    await field("until").clear();
    await field("player").fill("kian");
    await expect(panel.getByRole("link")).toHaveText([/Kian/]);
    await panel.getByRole("radio", { name: "White" }).check();
    await expect(panel).toContainText(say("en", "explorer-filter.none"));
  } finally {
    await server.stop();
  }
});
