import { refusal } from "@/api/transport";
import type { OwnProfile, PlayerKey } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { useStored } from "@/storage/useStored";
import { newSecret, nickname, OWN, type OwnPlayer, players } from "./player";
import { ask, hasCode, playerPath } from "./requests";
import { holdSeat } from "./seats";

/** Why the server will not have this device's player: `replaced` is said of their secret. */
export type Lapse = "barred" | "replaced" | "removed";

export interface Account {
  /** Null on a device with no player. Undefined until storage has been read. */
  player?: OwnPlayer | null;
  /** Undefined until the server has answered. */
  standing?: OwnProfile | Lapse;
  error?: unknown;
  retry: () => void;
}

export function useAccount(): Account {
  const { value: player } = useStored(players, async () => (await players.get(OWN)) ?? null, []);
  const { latest, error, retry } = useAsync(
    async (signal) => player && { id: player.id, standing: await standingOf(player, signal) },
    [player?.token, player?.name],
  );
  return { player, standing: latest && latest.id === player?.id ? latest.standing : undefined, error, retry };
}

/** It also takes over a name that was changed elsewhere, and the seat of a game that was begun elsewhere. */
export async function standingOf(player: OwnPlayer, signal?: AbortSignal): Promise<OwnProfile | Lapse> {
  try {
    const profile = await ask<OwnProfile>("api/me", { token: player.token, signal });
    if (profile.name !== player.name) await takeName(player, profile.name);
    if (profile.game) await holdSeat(profile.game.id);
    return profile;
  } catch (error) {
    if (hasCode(error, "barred")) return "barred";
    if (!hasCode(error, "unknown-token")) throw error;
  }
  try {
    // The reply with the new secret may have been lost.
    if (player.replacing) return await standingOf(await replaceSecret(player), signal);
    await ask(playerPath(player.id), { signal });
  } catch (error) {
    if (hasCode(error, "no-player")) return "removed";
    if (!hasCode(error, "unknown-token")) throw error;
  }
  return "replaced";
}

/** One for each name tried in this visit, so that trying again after a lost reply finds the same player. */
const signUpKeys = new Map<string, string>();

export async function createPlayer(name: string): Promise<OwnPlayer> {
  const key = signUpKeys.get(name) ?? newSecret();
  signUpKeys.set(name, key);
  const player = await adopt(await ask<PlayerKey>("api/players", { body: { name, key } }));
  signUpKeys.clear();
  nickname.value ||= player.name;
  return player;
}

export async function findPlayer(code: string, signal?: AbortSignal): Promise<PlayerKey> {
  try {
    return await ask<PlayerKey>("api/recover", { body: { code }, signal });
  } catch (error) {
    throw hasCode(error, "unknown-token") ? refusal("no-such-recovery") : error;
  }
}

/** From now on this device plays as that player. */
export async function adopt({ id, name, token }: PlayerKey): Promise<OwnPlayer> {
  const player = { id, name, token, updatedAt: Date.now() };
  await players.update(OWN, () => player);
  return player;
}

export async function rename(player: OwnPlayer, name: string): Promise<void> {
  const options = { method: "PATCH", token: player.token, body: { name } } as const;
  await takeName(player, (await ask<{ name: string }>(playerPath(player.id), options)).name);
}

export async function replaceSecret(player: OwnPlayer): Promise<OwnPlayer> {
  const key = player.replacing ?? newSecret();
  await amend(player, { replacing: key });
  return adopt(await ask<PlayerKey>(playerPath(player.id, "/token"), { token: player.token, body: { key } }));
}

export async function deletePlayer(player: OwnPlayer): Promise<void> {
  try {
    await ask(playerPath(player.id), { method: "DELETE", token: player.token });
  } catch (error) {
    throw hasCode(error, "in-game") ? refusal("finish-first") : error;
  }
  await forgetPlayer();
}

/** Their name goes too, so that the next person on this device does not play under it. */
export async function forgetPlayer(): Promise<boolean> {
  if (nickname.value === (await players.get(OWN))?.name) nickname.value = "";
  return players.remove(OWN);
}

/** The name in games by link follows, unless another was chosen for them. */
function takeName(player: OwnPlayer, name: string): Promise<boolean> {
  if (nickname.value === player.name) nickname.value = name;
  return amend(player, { name });
}

function amend({ token }: OwnPlayer, change: Partial<OwnPlayer>): Promise<boolean> {
  return players.update(OWN, (old) => (old?.token === token ? { ...old, ...change } : old));
}
