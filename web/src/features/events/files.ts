import { call } from "@/api/call";
import { refusal } from "@/api/transport";
import type { EventExport, EventView, Exported, ReadWarning } from "@/api/types";
import { t } from "@/i18n";
import { isObject } from "@/storage/backup";
import { EVENT_KIND, events, type KeptEvent } from "@/storage/events";
import { newId } from "@/storage/games";
import { toast } from "@/ui";
import { inBase64 } from "@/ui/inBase64";
import { saveFile } from "@/ui/saveFile";
import { keptAs } from "./changing";
import { usualSettings } from "./settings";

const LARGEST_MIB = 5;
const FILE_KIND = "gusheh-event";

export async function tableFile(file: Blob): Promise<string> {
  if (file.size > LARGEST_MIB << 20) throw refusal("event-file-too-large", { limit: LARGEST_MIB });
  return inBase64(file);
}

/** Such as a guessed encoding, or a workbook's further sheets. */
export function tellWarnings(warnings: ReadWarning[]): void {
  for (const { code, number, text, board } of warnings)
    toast(t(`records-warning-${code}`, { number, text, board }));
}

function fileName({ settings }: EventView, ending: string): string {
  return [settings.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, ""), ending]
    .filter(Boolean)
    .join("-");
}

/** The whole event, for another device. */
export function eventFile(id: string, kept: KeptEvent, view: EventView): { name: string; text: string } {
  return {
    name: fileName(view, "event.json"),
    text: JSON.stringify({ kind: FILE_KIND, version: 1, id, kept }),
  };
}

/** Keeps the event in an event's file or in a table of results, and gives its id. */
export async function openFile(file: File): Promise<string> {
  const results = await tableFile(file);
  const text = await file.text();
  if (text.trimStart().startsWith("{")) return openEventFile(text);
  const settings = { ...usualSettings(), name: file.name.replace(/\.\w+$/, "").slice(0, 60), rounds: null };
  const { event, warnings } = await call("events", { kind: "new", settings, results });
  tellWarnings(warnings);
  const id = newId();
  await events.put(id, keptAs(event));
  return id;
}

async function openEventFile(text: string): Promise<string> {
  const read: unknown = await new Response(text).json().catch(() => null);
  if (!isObject(read) || read.kind !== FILE_KIND) throw refusal("bad-event");
  if (read.version !== 1) throw refusal("event-newer");
  if (typeof read.id !== "string" || !read.id || !EVENT_KIND.isSound(read.kept)) throw refusal("bad-event");
  const brought = read.kept as KeptEvent;
  await call("events", { kind: "open", event: brought.event });
  await events.update(read.id, (here) => (here ? EVENT_KIND.merge(here, brought) : brought));
  const now = await events.get(read.id);
  if (!now?.others && now?.marks.at(-1) !== brought.marks.at(-1)) toast(t("events-file-older"));
  return read.id;
}

export function exportOf(kept: KeptEvent, what: EventExport): Promise<Exported> {
  return call("events", { kind: "export", event: kept.event, what });
}

/** Other programs know the rating file and WTHOR's files by their names. */
export function download(view: EventView, [name, base64]: [string, string]): void {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  saveFile({ name: /\.(csv|pgn)$/.test(name) ? fileName(view, name) : name, text: bytes });
}
