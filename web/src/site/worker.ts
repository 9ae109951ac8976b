import init, { Core } from "@wasm/gusheh.js";

export type Order =
  | { module: WebAssembly.Module; hashMb: number }
  | { request: string; limitMs: number; weights: Uint8Array[] };

/** The core's JSON, or why it stopped. */
export type Answer = { json: string } | { crash: string };

let started: Promise<Core>;

addEventListener("message", async ({ data }: MessageEvent<Order>) => {
  if ("module" in data) {
    started = init({ module_or_path: data.module }).then(() => new Core(data.hashMb));
    return;
  }
  try {
    const core = await started;
    for (const file of data.weights) load(core, file);
    postMessage({ json: core.call(data.request, data.limitMs) } satisfies Answer);
  } catch (cause) {
    postMessage({ crash: String(cause) } satisfies Answer);
  }
});

/** Damaged weights leave the light ones in place, and the game goes on. */
function load(core: Core, file: Uint8Array): void {
  try {
    core.loadWeights(file);
  } catch (cause) {
    console.error(cause);
  }
}
