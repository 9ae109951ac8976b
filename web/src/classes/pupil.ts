import { refusal } from "@/api/transport";
import type { ClassDoor, PupilView } from "@/api/types";
import { newSecret } from "@/online/player";
import { type Polled, usePolled } from "@/online/polling";
import { ask, hasCode } from "@/online/requests";
import { useStored } from "@/storage/useStored";
import { isInClass, lastCode } from "./inClass";
import { allTries, amend, currentOf, type Membership, memberships } from "./membership";
import { deliver } from "./outbox";
import { classPath } from "./requests";

export function useMemberships(): Membership[] | undefined {
  return useStored(memberships, () => memberships.all(), []).value;
}

/** The child who has this device now: null if none has, and undefined until storage has been read. */
export function usePupil(): Membership | null | undefined {
  const all = useMemberships();
  return all && currentOf(all);
}

export function usePupilView(): Polled<PupilView> {
  return useViewOf(usePupil());
}

export function useViewOf(pupil: Membership | null | undefined): Polled<PupilView> {
  const path = pupil ? classPath(pupil.class, "/me") : undefined;
  return usePolled(path, { token: pupil?.token, restsWhenHidden: true });
}

export async function askAsPupil<T>(rest: string, options: { body?: object } = {}): Promise<T> {
  const pupil = currentOf(await memberships.all());
  if (!pupil) throw refusal("no-pupil");
  return ask(classPath(pupil.class, rest), { ...options, token: pupil.token });
}

/** Takes a name, in place of whoever had this device. The token is stored first, so a lost reply cannot lose it. */
export async function join(door: ClassDoor, code: string, name: string): Promise<void> {
  const here = (await memberships.all()).filter((one) => one.class === door.id);
  // The name may still be held from this very device.
  for (const one of here) if (one.state === "leaving" && one.name === name) await deliver(one);
  const begun = here.find((one) => one.state === "joining" && one.name === name) ?? newMembership(door, name);
  const { token } = begun;
  await memberships.put(token, begun);
  isInClass.value = true;
  const body = { code, pupil: name, token };
  const { pupil } = await ask<{ pupil: number }>(classPath(door.id, "/join"), { body }).catch(
    async (error) => {
      if (!hasCode(error, "unreachable", "busy")) await memberships.remove(token);
      throw hasCode(error, "name-taken") ? refusal("pupil-taken") : error;
    },
  );
  const earlier = (await memberships.all()).filter((one) => one.class === door.id && one.pupil === pupil);
  const tries = earlier.reduce((all, one) => allTries(all, one.tries), begun.tries);
  await amend(token, () => ({ state: "in", pupil, tries, updatedAt: Date.now() }));
  for (const one of earlier) if (one.token !== token) await memberships.remove(one.token);
  // The name before this one is given back, and so is one that was tapped with no reply.
  await setAside((one) => one.token !== token && one.state !== "out");
  lastCode.value = code;
}

function newMembership({ id, name: className }: ClassDoor, name: string): Membership {
  const nothing = { assignments: [], results: [], tries: [], challenges: {} };
  const [updatedAt, token] = [Date.now(), newSecret()];
  return { version: 1, updatedAt, token, state: "joining", class: id, className, name, ...nothing };
}

/** Hands this device on at once. The outbox gives the name back, after that child's waiting tries. */
export function leave(): Promise<void> {
  return setAside(({ state }) => state === "in");
}

async function setAside(isMeant: (one: Membership) => boolean): Promise<void> {
  const gone = {
    state: "leaving",
    assignments: [],
    results: [],
    updatedAt: Date.now(),
  } satisfies Partial<Membership>;
  for (const { token } of (await memberships.all()).filter(isMeant)) await amend(token, () => gone);
}
