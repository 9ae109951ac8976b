import { defineConfig, mergeConfig } from "vitest/config";
import page from "./vite.config.ts";

export default defineConfig((env) => mergeConfig(page(env), { test: { include: ["unit/**/*.test.ts"] } }));
