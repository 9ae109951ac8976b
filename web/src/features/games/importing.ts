import { ApiError, call } from "@/api/call";
import { errorText } from "@/api/errors";
import type { ReadProblem } from "@/api/types";
import { t } from "@/i18n";
import { fromRecord } from "@/records/record";
import { isBackup } from "@/storage/backup";
import type { SavedGame } from "@/storage/games";
import { type Added, addGames } from "./changes";

/** In Base64, with WTHOR's tables, this still fits the server's limit on a request. */
const LARGEST_MIB = 5;

export interface ImportReport extends Added {
  problems: { file: string; text: string }[];
}

/** Reads files in any format into My games. Pasted text is a file with no name. */
export async function importFiles(files: File[], onProgress: (done: number) => void): Promise<ImportReport> {
  const isTable = (file: File): boolean => /\.(jou|trn)$/i.test(file.name);
  const gameFiles = files.every(isTable) ? files : files.filter((file) => !isTable(file));
  const found: SavedGame[][] = [];
  const problems: ImportReport["problems"] = [];
  const now = Date.now();
  let count = 0;
  for (const [index, file] of gameFiles.entries()) {
    onProgress(index / gameFiles.length);
    const complain = (text: string): number => problems.push({ file: file.name, text });
    try {
      if (await isBackup(file)) throw refusal("is-backup");
      const [bytes = "", ...tables] = await Promise.all([file, ...files.filter(isTable)].map(encode));
      const read = await call("records", { kind: "read", file: bytes, tables });
      // Each is a moment older than the last, so that the list keeps the file's order.
      const games = read.games.map(({ record, position }) => fromRecord(record, position, now - count++));
      found.push(games);
      for (const problem of read.problems) complain(problemText(problem));
      if (read.lacksNames && games.length > 0) complain(t("records-no-names"));
    } catch (error) {
      complain(errorText(error));
    }
  }
  return { ...(await addGames(found)), problems };
}

/** The fragment of a game's link from any copy of Gusheh, if that is what was pasted. */
export function pastedLink(text: string): string | undefined {
  const [fragment, query] = text.match(/#\/game\?(\S+)/) ?? [];
  return query ? fragment : undefined;
}

function refusal(code: string, details = {}): ApiError {
  return new ApiError({ code, message: code, details });
}

async function encode(file: File): Promise<string> {
  if (file.size > LARGEST_MIB << 20) throw refusal("file-too-large", { limit: LARGEST_MIB });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(refusal("file-unreadable"));
    reader.readAsDataURL(file);
  });
}

function problemText({ game, line, code, number, text }: ReadProblem): string {
  const cause = t(`records-cause-${code}`, { number, text });
  if (game === null) return cause;
  return line === null ? t("records-at-game", { game, cause }) : t("records-at-line", { game, line, cause });
}
