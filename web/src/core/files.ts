import engine, { type FileName } from "virtual:engine";
import { pause } from "@/api/transport";
import { download } from "./download";
import { runsSimdCores } from "./simd";
import { progress } from "./status";

const RETRY_MS = 3000;
const WEIGHTS: FileName[] = ["weights8", "weights6"];

/** False without WebAssembly, and in a build without cores. */
export const runsCore: boolean = engine !== null && typeof WebAssembly === "object";

/** The core that answers every request. `first` knows only the play area, and so arrives sooner. */
export const WHOLE_CORE: FileName = runsSimdCores() ? "simd" : "plain";

/** Whether this visit began with a service worker, which has the files at hand. */
export const isCached: boolean = Boolean(globalThis.navigator?.serviceWorker?.controller);

export const arrived = new Map<FileName, Uint8Array>();
const coming = new Map<FileName, Promise<Uint8Array>>();

/** One attempt at a file, shared by all who wait for it. */
export function fetchFile(name: FileName): Promise<Uint8Array> {
  const attempt = coming.get(name) ?? fetchAnew(name);
  coming.set(name, attempt);
  return attempt;
}

export async function fetchUntilHere(name: FileName): Promise<void> {
  while (!arrived.has(name)) await fetchFile(name).catch(() => pause(RETRY_MS));
}

/** The whole core and then the weights, so that each has the link to itself. */
export async function fetchTheRest(): Promise<void> {
  for (const name of [WHOLE_CORE, ...WEIGHTS]) await fetchUntilHere(name);
  progress.value = null;
}

async function fetchAnew(name: FileName): Promise<Uint8Array> {
  if (!engine) throw new Error("this build has no cores");
  const { files } = engine;
  const what = WEIGHTS.includes(name) ? "weights" : "core";
  const report = (received: number): void => {
    // Whoever waits for the book shows that, and it may come when all else is done.
    if (name === "book") return;
    const group = what === "weights" ? WEIGHTS : [name];
    const size = (names: FileName[]): number => names.reduce((sum, one) => sum + files[one].bytes, 0);
    const done = received + size(group.filter((one) => arrived.has(one)));
    const share = Math.min(1, Math.floor((100 * done) / size(group)) / 100);
    const shown = progress.peek();
    if (shown?.what !== what || shown.share !== share) progress.value = { what, share };
  };
  report(0);
  try {
    const bytes = await download(files[name], report);
    arrived.set(name, bytes);
    return bytes;
  } catch (error) {
    coming.delete(name);
    throw error;
  }
}
