import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ROOT } from "../support/hosts.ts";
import { expect, test } from "../support/index.ts";

test("the build keeps the vector instructions that add up the network's rows @site", () => {
  const assets = join(ROOT, "dist/site/assets");
  const name = readdirSync(assets).find((file) => file.startsWith("simd.wasm"));
  const core = gunzipSync(readFileSync(join(assets, name))).toString("latin1");
  // i8x16.add_sat_s. A build that does not vectorise has these two bytes only by chance.
  expect(core.split("\xfd\x6f").length).toBeGreaterThan(20);
});
