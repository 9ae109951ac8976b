import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import type { Plugin, Rollup } from "vite";
import { checksum } from "../src/core/checksum.ts";
import { checksums, ENGINE_FILES, here } from "./engine.ts";

/** Writes the service worker, with every file of this release and what it must hold. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    writeBundle({ dir = "" }, bundle) {
      const read = (name: string): Buffer => readFileSync(join(dir, name));
      const names = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .sort();
      const built = (file: keyof typeof ENGINE_FILES): string | undefined =>
        builtName(bundle, ENGINE_FILES[file]);
      const cores = { simd: built("simd"), plain: built("plain") };
      const apart = ["index.html", built("first"), cores.simd, cores.plain];
      const files = names.filter((name) => !apart.includes(name));
      const sums = Object.fromEntries(names.map((name) => [name, checksums(name, read(name))]));
      const source = readFileSync(here("sw.js"), "utf8");
      const version = createHash("sha256")
        .update(JSON.stringify([sums, source]))
        .digest("hex")
        .slice(0, 12);
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry)?.fileName;
      const release = JSON.stringify({ version, entry, files, cores, sums });
      writeFileSync(
        join(dir, "sw.js"),
        `const RELEASE = ${release};\nconst checksum = ${checksum};\n${source}`,
      );
      const code = files.filter((name) => name.startsWith("assets/") && !name.endsWith(".bin"));
      writeFileSync(join(dir, "assets.json"), JSON.stringify(code));
    },
  };
}

/** What a host of plain files needs beyond the page. */
export function staticHost(): Plugin {
  return {
    name: "static-host",
    enforce: "post",
    writeBundle: {
      // After the service worker's list is made, since it must not answer for the host.
      order: "post",
      sequential: true,
      handler({ dir = "" }) {
        mkdirSync(join(dir, "api"));
        writeFileSync(join(dir, "api/host"), JSON.stringify({ call: false, online: false, explorer: false }));
      },
    },
  };
}

function builtName(bundle: Rollup.OutputBundle, path: string): string | undefined {
  const outputs = Object.values(bundle);
  return outputs.find((file) => file.type === "asset" && file.names.includes(basename(path)))?.fileName;
}
