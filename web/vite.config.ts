import { defineConfig } from "vite";
import { CORES, engineFiles, here } from "./build/engine.ts";
import { serviceWorker, staticHost } from "./build/release.ts";
import { checkTargets, TARGETS } from "./build/targets.ts";

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [engineFiles(), checkTargets(), serviceWorker(), mode === "site" && staticHost()],
  resolve: { alias: { "@wasm": CORES ?? "", "@": here("../src") } },
  build: {
    target: Object.entries(TARGETS).map(([browser, version]) => `${browser}${version}`),
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
  server: { fs: { allow: [".."] }, proxy: { "/api": { target: "http://127.0.0.1:8064", ws: true } } },
}));
