import { type ReadonlySignal, signal } from "@preact/signals";
import { fetchJson } from "./http";
import { pause } from "./transport";

/** What the host does beyond sending files. The static site has this answer as a file. */
export interface Offers {
  /** It answers the core's requests. */
  call: boolean;
  online: boolean;
  explorer: boolean;
}

const PATIENCE_MS = 3000;
const SLOWEST_RETRY_MS = 60_000;
/** Not a setting, which a backup would carry to another host. */
const key = (): string => `gusheh-host ${new URL(".", location.href).pathname}`;

const remembered = recall();
const offers = signal<Offers>(remembered ?? { call: false, online: false, explorer: false });

/** The host's latest answer, so that a server which is away for now still counts. */
export const host: ReadonlySignal<Offers> = offers;

/** Asks until the host answers. Resolves once there is something to go by, or after one failed try. */
export async function askHost(): Promise<void> {
  const first = ask();
  void first.then(async (isAnswered) => {
    for (let wait = PATIENCE_MS; !isAnswered; wait = Math.min(2 * wait, SLOWEST_RETRY_MS)) {
      await pause(wait);
      isAnswered = await ask();
    }
  });
  if (!remembered) await Promise.race([first, pause(PATIENCE_MS)]);
}

async function ask(): Promise<boolean> {
  const answer = await fetchJson<Partial<Offers> | null>("api/host").catch(() => null);
  if (typeof answer?.online !== "boolean") return false;
  offers.value = { call: answer.call === true, online: answer.online, explorer: answer.explorer === true };
  try {
    localStorage.setItem(key(), JSON.stringify(offers.peek()));
  } catch {
    // Where storage is blocked, each visit asks first.
  }
  return true;
}

function recall(): Offers | null {
  try {
    return JSON.parse(localStorage.getItem(key()) ?? "null");
  } catch {
    return null;
  }
}
