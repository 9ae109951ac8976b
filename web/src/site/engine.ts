import downloads from "virtual:downloads";
import { ApiError, pause } from "@/api/transport";
import type { Size } from "@/api/types";
import { fetchBytes } from "./download";
import { download } from "./status";

/** A module whose one function uses `i8x16.splat`. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];
export const RETRY_MS = 3000;

const hasWasm = typeof WebAssembly === "object";
export const build =
  hasWasm && WebAssembly.validate(new Uint8Array(SIMD_PROBE)) && "DecompressionStream" in window
    ? "simd"
    : "plain";

/** The large weights that have arrived. Until they do, the core's light ones stand in. */
export const weights = new Map<Size, Uint8Array>();

/** `first` knows only the play area, and so arrives sooner than the whole core. */
export type CoreName = "first" | "simd" | "plain";

const compiled = new Map<CoreName, Promise<WebAssembly.Module>>();

export function coreModule(name: CoreName): Promise<WebAssembly.Module> {
  const module =
    compiled.get(name) ??
    compile(name).catch((error: unknown) => {
      compiled.delete(name);
      throw error;
    });
  compiled.set(name, module);
  return module;
}

async function compile(name: CoreName): Promise<WebAssembly.Module> {
  if (!hasWasm) throw new ApiError({ code: "no-wasm", message: "WebAssembly is missing", details: {} });
  const { url, bytes } = downloads[name];
  const module = await WebAssembly.compile(await fetchBytes(url, (done) => report("core", done / bytes)));
  download.value = null;
  return module;
}

/** Keeps trying until both sizes' weights are here. */
export async function fetchWeights(): Promise<void> {
  const files = [[8, downloads.weights8] as const, [6, downloads.weights6] as const];
  const total = downloads.weights8.bytes + downloads.weights6.bytes;
  let before = 0;
  for (const [size, { url, bytes }] of files) {
    while (!weights.has(size)) {
      report("weights", before / total);
      await fetchBytes(url, (done) => report("weights", (before + done) / total)).then(
        (file) => weights.set(size, file),
        () => pause(RETRY_MS),
      );
    }
    before += bytes;
  }
  download.value = null;
}

function report(what: "core" | "weights", exact: number): void {
  const share = Math.min(1, Math.floor(exact * 100) / 100);
  const shown = download.peek();
  if (shown?.what !== what || shown.share !== share) download.value = { what, share };
}
