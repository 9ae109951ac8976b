import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

/** What the project's Biome settings say of one file. */
function lint(path, source) {
  const folder = mkdtempSync(join(tmpdir(), "gusheh-layers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["biome.json", "layers"]) cpSync(name, join(folder, name), { recursive: true });
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), source);
  const { status, stderr } = spawnSync(process.execPath, [BIOME, "lint", path], { cwd: folder });
  return { status, said: String(stderr) };
}

test.each([
  ["features/a/x.ts", 'export { y } from "@/features/b/y";'],
  ["features/a/x.ts", 'export type { Y } from "@/features/b";'],
  ["features/a/x.ts", 'export { y } from "../b/y";'],
  ["features/a/x.ts", 'export { y } from "./../b/y";'],
  ["features/a/x.ts", 'export const y = () => import("@/features/b/y");'],
  ["features/a/x.ts", 'export const y = () => import("../b/y");'],
  ["features/a/x.ts", 'export const y = import.meta.glob("../b/*.ts");'],
  ["features/a/x.ts", 'import "@/features/b/y.css";'],
  ["features/a/x.css", '@import "../b/y.css";'],
  ["session/x.ts", 'export { y } from "@/features/b/y";'],
  ["session/x.ts", 'export { y } from "../features/b/y";'],
  ["board/x.ts", 'export { y } from "@/session/y";'],
])("the check refuses %s with %s", (path, source) => {
  const { status, said } = lint(`src/${path}`, source);
  expect(status).toBe(1);
  expect(said).toContain("docs/page.md");
});

test("a feature may import its own files, the layers and the base", () => {
  const source = ["./y", "@/session/y", "@/ui", "@/app/features"].map((from) => `export * from "${from}";`);
  expect(lint("src/features/a/x.ts", source.join("\n"))).toMatchObject({ status: 0 });
});
