import type { EngineFile } from "virtual:engine";
import { unreachable } from "@/api/transport";
import { checksum } from "./checksum";

type Bytes = Uint8Array<ArrayBuffer>;

/** A download that brings nothing for this long is started again. */
const STALL_MS = 20_000;

/** The file, verified and unpacked. `onProgress` hears how many bytes have come. */
export async function download(file: EngineFile, onProgress: (bytes: number) => void): Promise<Bytes> {
  const isSound = (bytes: Bytes): boolean => file.checksums.includes(checksum(bytes));
  try {
    const cache = await firstVisitCache();
    const kept = await cache?.match(file.url).then((found) => found?.arrayBuffer());
    if (kept && isSound(new Uint8Array(kept))) return await unpacked(new Uint8Array(kept));
    // The browser may have cached a wrong answer, which only a reload replaces.
    for (const mode of ["default", "reload"] as const) {
      const bytes = await fetchBytes(file.url, mode, onProgress);
      if (!isSound(bytes)) continue;
      // A full disk costs only a second download.
      await cache?.put(file.url, new Response(bytes)).catch(() => {});
      return await unpacked(bytes);
    }
    throw new Error(`the host sent something else for ${file.url}`);
  } catch (cause) {
    throw unreachable(cause);
  }
}

async function fetchBytes(
  url: string,
  cache: RequestCache,
  onProgress: (bytes: number) => void,
): Promise<Bytes> {
  const attempt = new AbortController();
  let watchdog = 0;
  const stayAlive = (): void => {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(() => attempt.abort(), STALL_MS);
  };
  try {
    stayAlive();
    const response = await fetch(url, { cache, signal: attempt.signal });
    if (!response.ok || !response.body) throw new Error(`${response.status} for ${url}`);
    const [reader, chunks] = [response.body.getReader(), [] as Bytes[]];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      stayAlive();
      chunks.push(part.value);
      received += part.value.length;
      onProgress(received);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    clearTimeout(watchdog);
  }
}

/** Some hosts unpack a `.gz` file on the way and some do not, so its first bytes decide. */
async function unpacked(bytes: Bytes): Promise<Bytes> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Where files wait for the service worker, which then need not fetch them again. */
async function firstVisitCache(): Promise<Cache | undefined> {
  if (!navigator.serviceWorker || navigator.serviceWorker.controller) return undefined;
  return caches.open(`gusheh ${new URL(".", location.href)} downloads`).catch(() => undefined);
}
