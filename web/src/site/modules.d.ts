/** The WebAssembly build of `crates/wasm`, which `scripts/site` writes to `web/wasm/`. */
declare module "@wasm/gusheh.js" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export class Core {
    constructor(hashMb: number);
    loadWeights(bytes: Uint8Array): void;
    call(request: string, limitMs: number): string;
  }
}

/** Written by `site/plugin.ts`. */
declare module "virtual:downloads" {
  const downloads: Record<
    "first" | "simd" | "plain" | "weights8" | "weights6",
    { url: string; bytes: number }
  >;
  export default downloads;
}
