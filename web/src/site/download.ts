import { ApiError } from "@/api/transport";

/** A download that brings nothing for this long is started again. */
const STALL_MS = 20_000;

/** Fetches a file, reporting how many bytes have come, and unpacks it if it is gzipped. */
export async function fetchBytes(
  url: string,
  onProgress: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const attempt = new AbortController();
  let watchdog = 0;
  const stayAlive = (): void => {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(() => attempt.abort(), STALL_MS);
  };
  try {
    stayAlive();
    const cache = await firstVisitCache();
    const response = (await cache?.match(url)) ?? (await fetch(url, { signal: attempt.signal }));
    if (!response.ok || !response.body) throw new Error(`${response.status} for ${url}`);
    const [reader, chunks] = [response.body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      stayAlive();
      chunks.push(part.value);
      received += part.value.length;
      onProgress(received);
    }
    const file = new Blob(chunks);
    const bytes = await unpacked(file);
    // A full disk costs only a second download.
    cache?.put(url, new Response(file)).catch(() => {});
    return bytes;
  } catch (cause) {
    throw new ApiError({ code: "unreachable", message: String(cause), details: {} });
  } finally {
    clearTimeout(watchdog);
  }
}

/** Some hosts unpack a `.gz` file on the way and some do not, so its first bytes decide. */
async function unpacked(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Where files wait for the service worker, which then need not fetch them again. */
async function firstVisitCache(): Promise<Cache | undefined> {
  if (!navigator.serviceWorker || navigator.serviceWorker.controller) return undefined;
  return caches.open(`gusheh ${new URL(".", location.href)} downloads`).catch(() => undefined);
}
