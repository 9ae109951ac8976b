import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin, Rollup } from "vite";
import { runsSimdCores } from "../src/site/simd.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const DOWNLOADS = {
  first: here("../wasm/first.wasm.gz"),
  simd: here("../wasm/simd.wasm.gz"),
  plain: here("../wasm/plain.wasm"),
  weights8: here("../../crates/engine/weights/8x8.bin"),
  weights6: here("../../crates/engine/weights/6x6.bin"),
};

/** What the static site has beyond the page: the core, the weights, the manifest and the service worker. */
export function staticSite(): Plugin {
  return {
    name: "static-site",
    enforce: "post",
    resolveId: (id) => (id === "virtual:downloads" ? `\0${id}` : null),
    load(id) {
      if (id !== "\0virtual:downloads") return null;
      const files = Object.entries(DOWNLOADS);
      const imports = files.map(([name, path]) => `import ${name} from ${JSON.stringify(`${path}?url`)};`);
      const entries = files.map(([name, path]) => `${name}: { url: ${name}, bytes: ${statSync(path).size} }`);
      return `${imports.join("\n")}\nexport default { ${entries.join(", ")} };`;
    },
    buildStart() {
      for (const fileName of readdirSync(here("public"))) {
        this.emitFile({ type: "asset", fileName, source: readFileSync(here(`public/${fileName}`)) });
      }
    },
    transformIndexHtml: (_, { bundle = {} }) => [
      { tag: "link", attrs: { rel: "manifest", href: "manifest.webmanifest" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-192.png" }, injectTo: "head" },
      { tag: "script", children: preloader(builtName(bundle, DOWNLOADS.first)), injectTo: "head-prepend" },
    ],
    generateBundle(_, bundle) {
      const outputs = Object.values(bundle);
      const built = (path: string): string | undefined => builtName(bundle, path);
      const cores = { simd: [DOWNLOADS.first, DOWNLOADS.simd].map(built), plain: [built(DOWNLOADS.plain)] };
      const entry = outputs.find((file) => file.type === "chunk" && file.isEntry)?.fileName;
      const fetchedApart = ["index.html", ...cores.simd, ...cores.plain];
      const files = [...Object.keys(bundle).filter((name) => !fetchedApart.includes(name)), "icon.svg"];

      const hash = createHash("sha256").update(readFileSync(here("../public/icon.svg")));
      for (const file of outputs) hash.update(file.type === "asset" ? file.source : file.code);
      const release = { version: hash.digest("hex").slice(0, 12), entry, files, cores };
      const source = `const RELEASE = ${JSON.stringify(release)};\n${readFileSync(here("sw.js"), "utf8")}`;
      this.emitFile({ type: "asset", fileName: "sw.js", source });
    },
  };
}

/** Asks for the first core at once. A slow link would otherwise lie idle until the page's script has started. */
function preloader(href: string | undefined): string {
  const attributes = JSON.stringify({ rel: "preload", as: "fetch", crossOrigin: "", href });
  return `if ((${runsSimdCores})()) document.head.append(Object.assign(document.createElement("link"), ${attributes}));`;
}

function builtName(bundle: Rollup.OutputBundle, path: string): string | undefined {
  const outputs = Object.values(bundle);
  return outputs.find((file) => file.type === "asset" && file.names.includes(basename(path)))?.fileName;
}
