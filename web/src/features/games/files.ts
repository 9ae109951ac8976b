import { call } from "@/api/call";
import type { FileFormat } from "@/api/types";
import { dayOf, toRecord } from "@/records/record";
import type { SavedGame } from "@/storage/games";
import { saveFile, type TextFile } from "@/ui/saveFile";

/** Keeps each request well under the server's limit on its size. */
const GAMES_PER_CALL = 2000;

export async function writeGames(
  saved: SavedGame[],
  format: FileFormat,
): Promise<{ text: string; extension: string }> {
  const parts = [];
  for (let first = 0; first < saved.length; first += GAMES_PER_CALL) {
    const games = saved.slice(first, first + GAMES_PER_CALL).map(toRecord);
    parts.push(await call("records", { kind: "write", games, format }));
  }
  return { text: parts.map(({ text }) => text).join("\n"), extension: parts[0]?.extension ?? "txt" };
}

export async function downloadGames(saved: SavedGame[], format: FileFormat): Promise<TextFile> {
  const { text, extension } = await writeGames(saved, format);
  const [only, ...others] = saved;
  const name = only && others.length === 0 ? `game-${dayOf(only.createdAt)}` : `games-${dayOf(Date.now())}`;
  const file = { name: `gusheh-${name}.${extension}`, text };
  saveFile(file);
  return file;
}
