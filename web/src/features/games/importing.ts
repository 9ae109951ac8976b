import { call } from "@/api/call";
import { errorText } from "@/api/errors";
import { refusal } from "@/api/transport";
import type { ReadGames, ReadProblem, ReadStop, ReadWarning, UnreadSheet } from "@/api/types";
import { t } from "@/i18n";
import { fromRecord } from "@/records/record";
import { isBackup } from "@/storage/backup";
import type { SavedGame } from "@/storage/games";
import { inBase64 } from "@/ui/inBase64";
import { type Added, addGames } from "./changes";

/** In Base64, with WTHOR's tables, a part of a file still fits the server's limit on a request. */
const PART_MIB = 5;
const LARGEST_MIB = 256;
const MOST_GAMES = 250_000;

export interface Remark {
  file: string;
  text: string;
  sheet?: UnreadSheet;
}

export interface ImportReport extends Added {
  /** What could not be read. */
  problems: Remark[];
  /** What was left out, guessed or in doubt. */
  warnings: Remark[];
  /** The encoding that was asked for. */
  encoding: string | undefined;
  /** Whether another encoding could give other names. */
  mayBeGarbled: boolean;
}

type Findings = Pick<ImportReport, "problems" | "warnings" | "mayBeGarbled">;

/** Reads files in any format into My games. Pasted text is a file with no name. */
export async function importFiles(
  files: File[],
  onProgress: (done: number) => void,
  encoding?: string,
): Promise<ImportReport> {
  const isTable = (file: File): boolean => /\.(jou|trn)$/i.test(file.name);
  const gameFiles = files.every(isTable) ? files : files.filter((file) => !isTable(file));
  const found: SavedGame[][] = [];
  const findings: Findings = { problems: [], warnings: [], mayBeGarbled: encoding !== undefined };
  let time = Date.now();
  for (const [index, file] of gameFiles.entries()) {
    const games: SavedGame[] = [];
    found.push(games);
    const told = new Set<string>();
    const warn = (remark: Remark): void => {
      if (!told.has(remark.file + remark.text)) findings.warnings.push(remark);
      told.add(remark.file + remark.text);
    };
    try {
      if (await isBackup(file)) throw refusal("is-backup");
      if (file.size > LARGEST_MIB * 2 ** 20) throw refusal("file-too-large", { limit: LARGEST_MIB });
      const tables = await Promise.all(files.filter(isTable).map((table) => inBase64(partOf(table, 0))));
      for (let done: ReadStop | undefined = { bytes: 0, lines: 0, games: 0 }; done; ) {
        onProgress((index + done.bytes / (file.size || 1)) / gameFiles.length);
        if (done.games >= MOST_GAMES) throw refusal("rest-unread", { count: done.games });
        const read: ReadGames = await readPart(file, done.bytes, tables, encoding);
        // Each is a moment older than the last, so that the list keeps the file's order.
        for (const { record, position } of read.games) games.push(fromRecord(record, position, time--));
        for (const problem of read.problems) findings.problems.push(worded("cause", problem, file, done));
        for (const warning of read.warnings) warn(worded("warning", warning, file, done));
        if (read.lacksNames && games.length > 0) warn({ file: file.name, text: t("records-no-names") });
        findings.mayBeGarbled ||= read.warnings.some(({ code }) => ["guessed", "malformed"].includes(code));
        done = read.stop && after(done, read.stop);
      }
      findings.mayBeGarbled ||= file.name !== "" && games.some(hasOtherLetters);
    } catch (error) {
      findings.problems.push({ file: file.name, text: errorText(error) });
    }
  }
  return { ...(await addGames(found)), ...findings, encoding };
}

async function readPart(file: File, begins: number, tables: string[], encoding?: string): Promise<ReadGames> {
  const bytes = partOf(file, begins);
  const part = begins + bytes.size < file.size ? "cut" : "last";
  return call("records", {
    kind: "read",
    file: await inBase64(bytes),
    tables,
    part,
    ...(encoding && { encoding }),
  });
}

function hasOtherLetters({ players, event = "" }: SavedGame): boolean {
  return /\P{ASCII}/u.test([players.black.name, players.white.name, event].join(""));
}

function after(done: ReadStop, more: ReadStop): ReadStop {
  return { bytes: done.bytes + more.bytes, lines: done.lines + more.lines, games: done.games + more.games };
}

function partOf(file: File, begins: number): Blob {
  return file.slice(begins, begins + PART_MIB * 2 ** 20);
}

/** `before` is what the earlier parts of the file held. */
function worded(
  kind: "cause" | "warning",
  remark: Partial<ReadProblem & ReadWarning> & (ReadProblem | ReadWarning),
  file: File,
  before: ReadStop,
): Remark {
  const { code, number, text, board = "", sheet } = remark;
  const cause = t(`records-${kind}-${code}`, { number, text, board });
  const [game, line] = [(remark.game ?? 0) + before.games, (remark.line ?? 0) + before.lines];
  const place = remark.game ? (remark.line ? "line" : "game") : remark.line && "text";
  return {
    file: [file.name, remark.file].filter(Boolean).join(": "),
    text: place ? t(`records-at-${place}`, { game, line, cause }) : cause,
    ...(sheet && { sheet }),
  };
}
