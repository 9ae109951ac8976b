import { refusal } from "@/api/transport";
import { href } from "@/app/router";
import { plainDigits } from "@/i18n/fold";
import { isInClass } from "./inClass";
import { allTries, currentOf, MEMBERSHIP_KIND, type Membership, memberships } from "./membership";

// A browser keeps its data by address. When the laptop's changes, only a link can carry a phone's pupils across.

/** Whether the page was opened by a number that a router gave out, and may take back. */
export function isAddressLent(): boolean {
  return /^(?!127\.)[\d.]+$/.test(location.hostname);
}

/** The link that brings these pupils, with their waiting tries, to the address that was typed. */
export function movingLink(typed: string, all: Membership[]): string {
  const found = plainDigits(typed.trim()).match(
    /^(?:http:\/\/)?((?:\d{1,3}\.){3}\d{1,3})(?::(\d+))?(\/.*)?$/,
  );
  if (!found) throw refusal("class-address");
  const [, host, port = location.port] = found;
  const carried = all.map((one) => ({ ...one, assignments: [], results: [] }));
  return `http://${host}:${port}/${href("class", "moved", JSON.stringify(carried))}`;
}

/** Takes in what such a link carries. A child who has joined here meanwhile keeps the phone. */
export async function arrive(carried: string): Promise<void> {
  const all = read(carried);
  const here = currentOf(await memberships.all());
  for (const one of all) {
    const state = here && one.state === "in" ? "leaving" : one.state;
    await memberships.update(one.token, (old) => ({
      ...one,
      state,
      ...old,
      tries: allTries(old?.tries ?? [], one.tries),
    }));
  }
  isInClass.value = true;
}

function read(carried: string): Membership[] {
  try {
    const all: Membership[] = JSON.parse(carried);
    if (all.every(MEMBERSHIP_KIND.isSound)) return all;
  } catch {
    // It is refused below, as is any other link that came in part.
  }
  throw refusal("bad-request");
}
