import type { Color, GameRecord, UnreadSheet } from "@/api/types";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { KeptDraft } from "@/paper/draft";
import { toast } from "@/ui";

export const paperDraft = new KeptDraft("paper-sheet");

/** The names and the occasion of the file's sheet that is being repaired, to be offered when it is saved. */
export const brought: { record?: GameRecord } = {};

/** Opens a file's faulty score sheet where it can be repaired. */
export function repairSheet({ numbers, record }: UnreadSheet): void {
  const count = (color: Color): string => (record.result?.score ? number(record.result.score[color]) : "");
  const score = { black: count("black"), white: count("white") };
  const before = paperDraft.now;
  paperDraft.change({ size: record.game.size, byNumbers: true, entries: numbers, score });
  brought.record = record;
  navigate(href("paper"));
  const undo = { label: t("app-undo"), run: () => paperDraft.change(before) };
  if (before.entries.length > 0) toast(t("paper-replaced"), undo);
}
