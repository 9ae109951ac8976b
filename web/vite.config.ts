import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { staticSite } from "./site/plugin.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => {
  const isSite = mode === "site";
  const transport = here(isSite ? "src/site/transport.ts" : "src/api/http.ts");
  return {
    base: "./",
    plugins: isSite ? [staticSite()] : [],
    resolve: { alias: { "@transport": transport, "@wasm": here("wasm"), "@": here("src") } },
    build: {
      // Older iPhones stay on Safari 15.
      target: ["chrome105", "firefox121", "safari15.4"],
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      modulePreload: { polyfill: false },
    },
    server: { fs: { allow: [".."] }, proxy: { "/api": { target: "http://127.0.0.1:8064", ws: true } } },
  };
});
