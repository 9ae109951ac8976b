import type { FileName } from "virtual:engine";
import init, { Core } from "@wasm/gusheh.js";

/** The worker compiles its core itself, so a new worker owes nothing to the code that an old one ran. */
export type Order =
  | { core: Uint8Array; hashMb: number }
  | { request: string; limitMs: number; isQuick: boolean; files: [FileName, Uint8Array][] };

/** The core's JSON, or why it stopped. */
export type Answer = { json: string } | { crash: string };

let started: Promise<Core>;

addEventListener("message", async ({ data }: MessageEvent<Order>) => {
  if ("core" in data) {
    started = init({ module_or_path: data.core }).then(() => new Core(data.hashMb));
    // The first call reports a failure.
    started.catch(() => {});
    return;
  }
  try {
    const core = await started;
    for (const [name, bytes] of data.files) {
      if (name === "book") core.loadBook(bytes);
      else core.loadWeights(bytes);
    }
    postMessage({ json: core.call(data.request, data.limitMs, data.isQuick) } satisfies Answer);
  } catch (cause) {
    postMessage({ crash: String(cause) } satisfies Answer);
  }
});
