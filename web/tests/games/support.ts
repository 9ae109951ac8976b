import { readFile } from "node:fs/promises";
import { expect, say } from "../support";

/** Black has taken every disc after these nine moves. */
export const WIPEOUT = "e6f4e3f6g5d6e7f5c5";
export const CLUB = `[Event "Spring Cup"]
[Date "2024.03.20"]
[Black "مریم [1]"]
[White "Zoë <b>"]
${WIPEOUT}

[Event "Winter Cup"]
[Black "Kian"]
[White "Sara"]
[Result "0-1"]
[Termination "time forfeit"]
1. c2 b4 2. c5
`;

export function button(page, id, language = "en") {
  return page.getByRole("button", { name: say(language, id), exact: true });
}

export function rows(page) {
  return page.locator(".games-row");
}

export function file(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** Pastes with no field in focus, as Ctrl+V on the list does. */
export async function paste(page, text) {
  await expect(page.locator(".games-foot")).toBeVisible();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    },
    files.map(({ name, buffer }) => [name, [...buffer]]),
  );
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
}

export async function withClubGames(page) {
  await page.goto("./#/games");
  await paste(page, CLUB);
  await expect(rows(page)).toHaveCount(2);
}

export async function downloaded(page, pressed) {
  const [download] = await Promise.all([page.waitForEvent("download"), pressed.click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

export async function startTwoPlayers(page) {
  await page.goto("./");
  await button(page, "play-new").click();
  await page.getByRole("radio", { name: say("en", "play-opponent-friend") }).check();
  await button(page, "play-start").click();
}

export async function expectDiscs(page, black, white) {
  await expect(page.locator(".counter-count")).toHaveText([String(black), String(white)]);
}
