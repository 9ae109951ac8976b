import type { Color, OnlineGame, PlayedGame } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { ltr, playerName, sizeText } from "@/i18n/format";
import { clockText } from "@/online/clockText";
import { asSaved } from "@/online/keeping";
import type { IconName } from "@/ui";

export function nameOf(game: OnlineGame, color: Color): string {
  return playerName(asSaved(game, 0), color);
}

/** The side of the player who made a game that still waits. */
export function hostSide(game: OnlineGame): Color {
  return game.players.black ? "black" : "white";
}

/** The tournament or the class that a game belongs to, which its player goes back to. */
export function occasionOf(game: OnlineGame): { icon: IconName; href: string; children: string } | undefined {
  if (game.class) return { icon: "class", href: href("class"), children: t("nav-class") };
  if (game.event) return { icon: "events", href: href("event", game.event), children: t("online-to-event") };
  return undefined;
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
