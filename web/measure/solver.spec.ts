// The solver in Chromium beside the native one. POSITIONS names an OBF file to use in place of these.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ROOT } from "../tests/support/hosts.ts";
import { expect, test } from "../tests/support/index.ts";

const NATIVE = process.env.GUSHEH_BIN || join(ROOT, "target/release/gusheh");
const HASH_MB = 32;
const ROUNDS = 3;
/** Endings with 22 empty squares, from games of the engine against itself. */
const ENDINGS = [
  "--XXXX----XXXX---XXOXOOO-XXXXOOO-OXXXOOO--XOOOXO--XOOO-O--O--O-- X",
  "-----------OXX--OOOXOOO-OOXXXOOOOXOXOXOOOOXXXOXOO-XXOX----X-OO-- X",
  "--XOOX----XXOX-O--XXOXOO--XXOXOOXXXXOXOOXXXXXXOO--X-OO-O----O--- X",
  "--OOOOO-O-XXXO-X-OXXOXXX-OOXOXOXOOXXOXXXO-XXOOX-----OO-----O---- X",
  "--OOOX--XXOOOO--XXXOOO-OXXOXXXO-XOXOOOX-OOOXOO---OX-OO----X----- X",
  "--O-------O-OX--OOOOOOOO-OOXO-OOOXOOOOOOXXXOXOXO--XXXX----XXXX-- X",
];

const read = (path) => readFileSync(join(ROOT, path));
const FILES = {
  "gusheh.js": () => read("target/cores/bound/gusheh.js"),
  simd128: () => gunzipSync(read("target/cores/bound/simd.wasm.gz")),
  plain: () => read("target/cores/bound/plain.wasm"),
  weights: () => read("crates/engine/weights/8x8.bin"),
};

test("solver @site", async ({ page }) => {
  test.setTimeout(0);
  await page.route("**/solver/*", (route) => {
    const name = route.request().url().split("/").pop();
    const contentType = name.endsWith(".js") ? "text/javascript" : "text/html";
    return route.fulfill({ body: FILES[name]?.() ?? "", contentType });
  });
  const file = process.env.POSITIONS;
  const boards = file ? readFileSync(file, "utf8").match(/[XO-]{64} [XO]/g) : ENDINGS;
  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    const native = boards.map(solveNatively);
    const runs = { native };
    for (const build of ["simd128", "plain"]) {
      await page.goto("./solver/page");
      runs[build] = await page.evaluate(solveInPage, { build, boards, hashMb: HASH_MB });
      expect(runs[build].map(outcome)).toEqual(native.map(outcome));
    }
    for (const [name, solved] of Object.entries(runs)) {
      if (round === 0) console.log(`${name}: ${solved.reduce((sum, { nodes }) => sum + nodes, 0)} nodes`);
      best[name] = solved.map(({ seconds }, index) => Math.min(seconds, best[name]?.[index] ?? seconds));
    }
  }
  const total = (name) => best[name].reduce((sum, seconds) => sum + seconds);
  for (const name of Object.keys(best)) {
    console.log(
      `${name}: ${total(name).toFixed(2)} s, ${(total(name) / total("native")).toFixed(2)} x native`,
    );
  }
});

const outcome = ({ score }) => score;

function solveNatively(board) {
  const args = ["solve", "-", "--threads", "1", "--hash", String(HASH_MB), "--json"];
  return JSON.parse(String(execFileSync(NATIVE, args, { input: board })));
}

async function solveInPage({ build, boards, hashMb }) {
  const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const { default: init, Core } = await import(new URL("gusheh.js", location.href).href);
  await init({ module_or_path: await bytes(build) });
  const core = new Core(hashMb);
  core.loadWeights(await bytes("weights"));
  return boards.map((board) => {
    const began = performance.now();
    const [score, nodes] = core.solve(board);
    return { score, nodes, seconds: (performance.now() - began) / 1000 };
  });
}
