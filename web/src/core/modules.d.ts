/** The JavaScript of `crates/wasm`, which `crates/cores` writes. */
declare module "@wasm/gusheh.js" {
  export default function init(options: { module_or_path: Uint8Array }): Promise<unknown>;
  export class Core {
    constructor(hashMb: number);
    loadWeights(bytes: Uint8Array): void;
    loadBook(bytes: Uint8Array): void;
    call(request: string, limitMs: number, isQuick: boolean): string;
  }
}

/** Written by `build/engine.ts`. */
declare module "virtual:engine" {
  export interface EngineFile {
    url: string;
    bytes: number;
    /** A host may unpack a `.gz` on the way, so that has two. */
    checksums: number[];
  }
  export type FileName = "first" | "simd" | "plain" | "weights8" | "weights6" | "book";
  /** Null in a build without cores. */
  const engine: {
    worker: string;
    atStart: Record<"view" | "frames", unknown>;
    files: Record<FileName, EngineFile>;
  } | null;
  export default engine;
}
