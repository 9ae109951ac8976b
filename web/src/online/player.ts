import type { PlayerKey } from "@/api/types";
import { documents } from "@/storage/documents";
import { newId } from "@/storage/games";
import { type DocumentKind, later } from "@/storage/merge";
import { setting } from "@/storage/settings";
import { matching, optional, shaped, text, time } from "@/storage/shapes";
import { seats } from "./seats";

/** The player that this device plays as. */
export interface OwnPlayer extends PlayerKey {
  /** When the token came here. */
  updatedAt: number;
  /** The key of a request for a new token, from before it is sent until its reply is stored. */
  replacing?: string;
}

export const players = documents<OwnPlayer>("player");
export const OWN = "own";
/** The name in games by link, which need no player. */
export const nickname = setting("online-name", "");

/** A backup brings its player to a device that has none, and never takes the place of another. */
export const PLAYER_KIND: DocumentKind<OwnPlayer> = {
  prefix: "player/",
  isSound: shaped({
    id: text,
    name: text,
    token: matching(/^\w+$/),
    updatedAt: time,
    replacing: optional(text),
  }),
  merge: (here, brought) => (here.id === brought.id ? later(here, brought) : here),
};

export function newSecret(): string {
  return newId() + newId() + newId();
}

/** What may hold a seat in the game: its own token, or else the player's. */
export async function tokenFor(id: string): Promise<string | undefined> {
  return (await seats.get(id))?.token ?? (await players.get(OWN))?.token;
}

/** The token to join with. It is stored first, so that a lost reply cannot lose the seat. */
export async function reserveSeat(id: string): Promise<string> {
  let token = newSecret();
  await seats.update(id, (old) => {
    token = old?.token ?? token;
    return { token };
  });
  return token;
}
