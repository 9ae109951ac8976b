import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { checksum } from "../src/core/checksum.ts";

export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Where `crates/cores` has put the cores. A page that is built without them asks the server for everything. */
export const CORES: string | undefined = process.env.GUSHEH_CORES || undefined;

export const ENGINE_FILES = {
  first: join(CORES ?? "", "first.wasm.gz"),
  simd: join(CORES ?? "", "simd.wasm.gz"),
  plain: join(CORES ?? "", "plain.wasm"),
  weights8: here("../../crates/engine/weights/8x8.bin"),
  weights6: here("../../crates/engine/weights/6x6.bin"),
  book: here("../../crates/openings/data/8x8-book.bin"),
};

export function checksums(name: string, bytes: Uint8Array): number[] {
  return [bytes, ...(name.endsWith(".gz") ? [gunzipSync(bytes)] : [])].map(checksum);
}

/** What the core says of the usual first position, as JSON, so that the first tap need not wait for it. */
async function repliesAtStart(): Promise<string> {
  const script = readFileSync(join(CORES ?? "", "gusheh.js"), "base64");
  const { initSync, Core } = await import(`data:text/javascript;base64,${script}`);
  initSync({ module: readFileSync(ENGINE_FILES.plain) });
  const [core, game] = [new Core(1), { size: 8, start: "standard", moves: "" }];
  const reply = (kind: string): unknown =>
    JSON.parse(core.call(JSON.stringify({ area: "play", request: { kind, game } }), 1000, true)).ok;
  return JSON.stringify({ view: reply("view"), frames: reply("frames") });
}

/** `virtual:engine`: the addresses of the worker, the cores, the weights and the book, and what each file must hold. */
export function engineFiles(): Plugin {
  return {
    name: "engine-files",
    resolveId: (id) => (id === "virtual:engine" ? `\0${id}` : null),
    async load(id) {
      if (id !== "\0virtual:engine") return null;
      if (!CORES) return "export default null;";
      if (!existsSync(ENGINE_FILES.plain)) this.error(`GUSHEH_CORES names ${CORES}, which has no cores`);
      const files = Object.entries(ENGINE_FILES);
      const entries = files.map(([name, path]) => {
        const bytes = readFileSync(path);
        return `${name}: { url: ${name}, bytes: ${bytes.length}, checksums: [${checksums(path, bytes)}] }`;
      });
      return [
        `import worker from ${JSON.stringify(`${here("../src/core/worker.ts")}?worker&url`)};`,
        ...files.map(([name, path]) => `import ${name} from ${JSON.stringify(`${path}?url`)};`),
        `export default { worker, atStart: ${await repliesAtStart()}, files: { ${entries.join(", ")} } };`,
      ].join("\n");
    },
  };
}
