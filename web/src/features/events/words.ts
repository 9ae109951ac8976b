import type { EventView, TableScore } from "@/api/types";
import { t } from "@/i18n";
import { date, ltr, sizeText } from "@/i18n/format";

export function nameOf({ players }: EventView, id: number | null): string {
  return players.find((player) => player.id === id)?.name ?? "";
}

export function titleOf({ settings }: EventView): string {
  return settings.name || t("events-unnamed");
}

/** `Round 3`, or `Final`. */
export function roundName({ rounds }: EventView, round: number): string {
  const finals = rounds.slice(0, round).filter((one) => one.is_final).length;
  return finals > 0 ? t("events-final", { game: finals }) : t("events-round", { round });
}

/** The system, the board and the day. */
export function aboutEvent({ settings }: EventView): string {
  const day = new Date(`${settings.date}T12:00`).getTime();
  const size = ltr(sizeText(settings.size));
  return [t(`events-system.${settings.system}`), size, ...(Number.isNaN(day) ? [] : [date(day)])].join(
    t("events-comma"),
  );
}

/** `After round 3`, or `During round 3` while a result is missing. */
export function stageOf(view: EventView): string {
  const last = view.rounds.at(-1);
  if (!last) return t("events-stage.entries", { count: view.players.length });
  const round = roundName(view, view.rounds.length);
  if (last.tables.some(({ score }) => !score)) return t("events-stage.during", { round });
  return view.is_fully_paired ? t("events-stage.over") : t("events-stage.after", { round });
}

/** The word for a result that the discs did not decide. */
export function decisionText(score: TableScore | null): string {
  return score && score.by.kind !== "played" ? t(`events-by.${score.by.kind}`) : "";
}
