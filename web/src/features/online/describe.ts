import type { Color, OnlineGame, OnlineTimeControl, PlayedGame } from "@/api/types";
import { t } from "@/i18n";
import { ltr, playerName, sizeText } from "@/i18n/format";
import { asSaved } from "@/online/keeping";

export function nameOf(game: OnlineGame, color: Color): string {
  return playerName(asSaved(game, 0), color);
}

/** The side of the player who made a game that still waits. */
export function hostSide(game: OnlineGame): Color {
  return game.players.black ? "black" : "white";
}

export function clockText(control: OnlineTimeControl | null): string {
  if (!control) return t("online-no-clock");
  const { seconds, increment } = control;
  const time =
    seconds % 60 ? t("online-seconds", { seconds }) : t("online-minutes", { minutes: seconds / 60 });
  return increment ? t("online-with-increment", { time, increment }) : time;
}

type Terms = Pick<PlayedGame, "size" | "clock" | "rated"> & { dealt?: number };

export function termsText({ size, clock, rated, dealt }: Terms): string {
  const terms = [
    ltr(sizeText(size)),
    clockText(clock),
    dealt && t("play-even-start"),
    rated && t("online-rated"),
  ];
  return terms.filter(Boolean).join(t("board-comma"));
}
