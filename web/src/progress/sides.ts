// Which side of a saved game was the player's. It is kept apart from the game, which never changes once it is over.

import type { Color, Survey } from "@/api/types";
import { fold } from "@/i18n/fold";
import { documents } from "@/storage/documents";
import type { SavedGame } from "@/storage/games";
import { stores } from "@/storage/stores";
import { type Stamped, stamp } from "./progress";

export const COLORS: readonly Color[] = ["black", "white"];

interface Claim extends Stamped {
  /** Under `name/FOLDED`: whether the player goes by it in imported games. */
  isMine?: boolean;
  /** Under `side/GAME`: their side there, or null for neither. */
  side?: Color | null;
}

export const claims = documents<Claim>("own");
export type Claims = Map<string, Claim>;

/** What the review found of one side of a game, under `GAME/COLOR`. */
export const surveys = documents<Survey & Stamped>("surveys");

/** Removes the chosen sides and the surveys of these games. Resolves to what brings them back. */
export async function forgetSides(ids: ReadonlySet<string>): Promise<() => Promise<boolean>> {
  const keys = new Set(
    [...ids].flatMap((id) => [`own/side/${id}`, ...COLORS.map((color) => `surveys/${id}/${color}`)]),
  );
  const removed = (await stores.documents.entries()).filter(([key]) => keys.has(key));
  await stores.documents.putMany(removed.map(([key]) => [key, undefined]));
  return () => stores.documents.putMany(removed);
}

export async function readClaims(): Promise<Claims> {
  return new Map(await claims.entries());
}

/** One name however it was typed. */
export function nameKey(name: string): string {
  return `name/${fold(name).replace(/\s+/g, "")}`;
}

export function claimName(name: string, isMine: boolean): Promise<boolean> {
  return claims.put(nameKey(name), { ...stamp(), isMine });
}

export function claimSide({ id }: SavedGame, side: Color | null): Promise<boolean> {
  return claims.put(`side/${id}`, { ...stamp(), side });
}

export function ownSide({ id, players }: SavedGame, known: Claims): Color | null {
  const chosen = known.get(`side/${id}`);
  if (chosen) return chosen.side ?? null;
  const [side, other] = COLORS.filter((color) => {
    const { me, name } = players[color];
    return me || (name && known.get(nameKey(name))?.isMine);
  });
  return side && !other ? side : null;
}

/** The game with the player's side marked as it is in a game played here. Not for storing. */
export async function withOwnSide(game: SavedGame): Promise<SavedGame> {
  const side = ownSide(game, await readClaims());
  const { black, white } = game.players;
  return {
    ...game,
    players: { black: { ...black, me: side === "black" }, white: { ...white, me: side === "white" } },
  };
}
