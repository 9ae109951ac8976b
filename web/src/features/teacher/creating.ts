import type { NewClass } from "@/api/types";
import { t } from "@/i18n";
import { createPlayer, standingOf } from "@/online/account";
import { OWN, type OwnPlayer, players } from "@/online/player";
import { ask } from "@/online/requests";

export async function createClass(body: NewClass): Promise<string> {
  const { token } = await teacher();
  return (await ask<{ id: string }>("api/classes", { token, body })).id;
}

/** A class belongs to a player. A teacher who has none is not asked for a name, which no pupil would see. */
async function teacher(): Promise<OwnPlayer> {
  const player = await players.get(OWN);
  if (player && (await standingOf(player)) !== "removed") return player;
  const digits = Math.floor(100_000 + 900_000 * Math.random());
  return createPlayer(`${t("teacher-player-name")} ${digits}`);
}
