// node licenses.mjs PACKAGE TARGET [PACKAGE TARGET] prints Gusheh's licence and those of all that is built into it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const builds = process.argv.slice(2);
const NOTICE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

function cargo(...args) {
  return execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });
}

function crates(root, target) {
  const tree = cargo("tree", "-p", root, "--target", target, "-e", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function nodePackages() {
  return Object.entries(JSON.parse(readFileSync("web/package-lock.json", "utf8")).packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .map(([path, entry]) => ({ ...entry, name: path.split("node_modules/").pop(), folder: join("web", path) }));
}

function notices({ name, folder, license, authors = [] }) {
  const files = readdirSync(folder).filter((file) => NOTICE.test(file));
  const paths = files.map((file) => join(folder, file)).filter((path) => statSync(path).isFile());
  if (paths.length > 0) return paths.map((path) => readFileSync(path, "utf8").trim());
  if (!license) throw new Error(`${name} states no licence`);
  const by = authors.length > 0 ? ` Its authors are ${authors.join(", ")}.` : "";
  return [`The package ships no licence file, and declares ${license}.${by}`];
}

const usersOf = new Map([[readFileSync("LICENSE", "utf8").trim(), ["Gusheh"]]]);
const linked = builds.flatMap((root, index) => (index % 2 === 0 ? crates(root, builds[index + 1]) : []));
for (const part of [...new Map(linked.map((crate) => [crate.id, crate])).values(), ...nodePackages()]) {
  for (const text of notices(part)) {
    usersOf.set(text, [...(usersOf.get(text) ?? []), `${part.name} ${part.version} (${part.license})`]);
  }
}
const rule = "=".repeat(80);
for (const [text, users] of usersOf) console.log([rule, ...users, rule, "", text, ""].join("\n"));
