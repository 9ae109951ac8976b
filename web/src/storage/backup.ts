import { refusal } from "@/api/transport";
import { STORE_NAMES, type StoreName } from "./database";

const FORMAT = "gusheh-backup";
const VERSION = 1;
const LARGEST_MIB = 256;

export type Contents = Record<StoreName, [string, unknown][]>;

export function writeBackup(contents: Contents): string {
  const stores = Object.fromEntries(STORE_NAMES.map((name) => [name, Object.fromEntries(contents[name])]));
  return JSON.stringify({ format: FORMAT, version: VERSION, createdAt: Date.now(), stores });
}

/** Whether the file begins like a backup. An unreadable one does not. */
export async function isBackup(file: Blob): Promise<boolean> {
  return (await textOf(file.slice(0, 256)).catch(() => "")).includes(`"${FORMAT}"`);
}

export async function readBackup(file: Blob): Promise<Contents> {
  if (file.size > LARGEST_MIB * 2 ** 20) throw refusal("backup-too-large", { limit: LARGEST_MIB });
  let backup: unknown;
  try {
    backup = JSON.parse(await textOf(file));
  } catch {
    throw refusal((await isBackup(file)) ? "backup-damaged" : "not-a-backup");
  }
  if (!isObject(backup) || backup.format !== FORMAT) throw refusal("not-a-backup");
  if (Number(backup.version) > VERSION) throw refusal("backup-newer");
  const { stores, version } = backup;
  const entries = (name: StoreName): [string, unknown][] => {
    const store = version === VERSION && isObject(stores) && stores[name];
    if (!isObject(store)) throw refusal("backup-damaged");
    return Object.entries(store);
  };
  return { games: entries("games"), settings: entries("settings"), documents: entries("documents") };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Unlike `Blob.text`, this follows a byte-order mark, which an editor may have added. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
