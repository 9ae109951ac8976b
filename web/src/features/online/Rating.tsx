import type { JSX } from "preact";
import type { Color, OnlineGame, PlayerRating, SeatedPlayer } from "@/api/types";
import { t } from "@/i18n";
import { number, signed } from "@/i18n/format";

export function ratingText(rating: number): string {
  return number(Math.round(rating), { useGrouping: false });
}

/** A player's rating as it stands in a rated game. */
export function ratingIn({ rated, players }: OnlineGame, color: Color): PlayerRating | undefined {
  const player = rated ? players[color]?.player : null;
  return player?.after ?? player?.before;
}

/** The difference of the ratings as they are shown, so that the figures add up. */
export function ratingChange({ before, after }: SeatedPlayer): number | null {
  return after && Math.round(after.rating) - Math.round(before.rating);
}

/** What a finished game did to its player's rating. */
export function changeText({ you, players }: OnlineGame): string | null {
  const player = you && players[you]?.player;
  if (!player?.after) return null;
  const facts = { rating: ratingText(player.after.rating), change: signed(ratingChange(player) ?? 0) };
  return t(player.after.provisional ? "rating-changed.provisional" : "rating-changed", facts);
}

/** A provisional rating wears a question mark. */
export function Rating({ rating: { rating, provisional } }: { rating: PlayerRating }): JSX.Element {
  const text = ratingText(rating);
  const label = t(provisional ? "rating-spoken.provisional" : "rating-spoken", { rating: text });
  return (
    <span class="online-rating" role="img" aria-label={label} title={label}>
      {provisional ? t("rating-provisional", { rating: text }) : text}
    </span>
  );
}
