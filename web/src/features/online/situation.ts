import type { Color, OnlineGame } from "@/api/types";
import { opposite } from "@/board/geometry";
import type { LiveGame, Shown } from "./live";

/** Holds up to this long are the allowance for lag, and not worth a word. */
export const NOTABLE_HOLD_MS = 1000;

/**
 * One of the game's times as the arguments of `useCountdown`. It stands while the server holds the clocks, and
 * while the line is down: the server may be down too, and then charges nobody.
 */
export function countdown({ game, at, cutAt }: Shown, milliseconds: number): [number, number | null] {
  const since = at + game.held_ms;
  return cutAt === undefined ? [milliseconds, since] : [milliseconds - Math.max(0, cutAt - since), null];
}

export function hasMoved({ game, view }: Shown, color: Color): boolean {
  return view.movers.slice(game.dealt).includes(color);
}

/** Not again after a refusal, and not to a player who has since been deleted. */
export function mayOfferRematch({ you, players, declined }: OnlineGame): boolean {
  if (!you || declined?.by === you) return false;
  return !players[you]?.player || !!players[opposite(you)]?.player;
}

/** The message for a line that is down. It never says that the game is safe, since it goes on without us. */
export function cutMessage({ pending, sending }: LiveGame, { game }: Shown): string {
  if (sending.value) return `online-cut.${sending.value === "resign" ? "resign" : "action"}`;
  if (!game.you || game.status !== "playing") return "online-cut";
  if (pending.value) return game.clock ? "online-cut.move-clock" : "online-cut.move";
  return game.clock ? "online-cut.clock" : "online-cut.playing";
}

export type Matter = "cut" | "lapse" | "resigning" | "offer" | "held" | "absence" | "first-move";

/** What matters most now, if anything but the position; a phone has room for one note. */
export function foremost(live: LiveGame, { game }: Shown, isHeld: boolean): Matter | null {
  const { offer, you, claim_in_ms: claimIn, first_move_in_ms: firstMoveIn } = game;
  if (game.called_off) return null;
  if (live.link.value === "down") return "cut";
  if (game.result) return null;
  if (live.lapse.value) return "lapse";
  if (live.sending.value === "resign") return "resigning";
  if (you && offer && offer.by !== you) return "offer";
  if (isHeld && claimIn !== 0) return "held";
  if (claimIn !== null && claimIn < (firstMoveIn ?? Infinity)) return "absence";
  if (you && offer) return "offer";
  return firstMoveIn === null ? null : "first-move";
}
