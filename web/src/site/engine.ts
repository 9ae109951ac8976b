import downloads from "virtual:downloads";
import { ApiError, pause } from "@/api/transport";
import type { Size } from "@/api/types";
import { fetchBytes } from "./download";
import { runsSimdCores } from "./simd";
import { download } from "./status";

export const RETRY_MS = 3000;

const hasWasm = typeof WebAssembly === "object";
export const build = runsSimdCores() ? "simd" : "plain";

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
