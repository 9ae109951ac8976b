// What solo players cost a server. GUSHEH_BIN names a release build.

import { readFileSync } from "node:fs";
import { servedTest as test } from "../tests/hosts/host.ts";
import * as play from "../tests/play/games.ts";
import { expect, say } from "../tests/support/index.ts";

const metric = async (server, name) =>
  Number(
    (await (await fetch(`${server.url}metrics`)).text()).match(new RegExp(`^gusheh_${name} (\\d+)`, "m"))[1],
  );

async function timed(server, body) {
  const began = performance.now();
  const reply = await fetch(`${server.url}api/call`, { method: "POST", body });
  await reply.arrayBuffer();
  return { status: reply.status, ms: performance.now() - began };
}

function choose(level) {
  const game = { size: 8, start: "standard", moves: play.BLOCKED_8.slice(0, 30) };
  return JSON.stringify({ area: "play", request: { kind: "choose", level, game } });
}

function summary(times) {
  const sorted = times.map(({ ms }) => ms).toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(1)} ms, slowest ${sorted.at(-1).toFixed(1)} ms of ${sorted.length}`;
}

test("thirty first visits, three at each level, of three moves each", async ({ browser, server }) => {
  test.setTimeout(0);
  const visit = async (level) => {
    const page = await browser.newPage({ baseURL: server.url });
    await play.open(page);
    await play.newGame(page, [say("en", "play-level-named", { level, name: say("en", `level-${level}`) })]);
    for (let move = 1; move <= 3; move++) {
      await play.legalSquares(page).first().click();
      await expect(play.discs(page)).toHaveCount(4 + 2 * move);
    }
    await page.close();
  };
  for (let level = 1; level <= 10; level++) await Promise.all([level, level, level].map(visit));
  console.log(`searches asked of the server: ${await metric(server, "searches_asked_total")}`);
});

test("cheap calls while ten clients ask for level 10 without a pause", async ({ server }) => {
  const searches = [];
  let isBusy = true;
  const clients = Array.from({ length: 10 }, async () => {
    while (isBusy) searches.push(await timed(server, choose(10)));
  });
  await expect.poll(() => metric(server, "searches")).toBe(2);
  const puzzle = JSON.stringify({
    area: "learn",
    request: { kind: "puzzle", choice: { by: "day", day: 1 } },
  });
  for (const [name, body] of Object.entries({ "level 1": choose(1), "a puzzle": puzzle })) {
    const times = [];
    for (let call = 0; call < 200; call++) {
      times.push(await timed(server, body));
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    expect(new Set(times.map(({ status }) => status))).toEqual(new Set([200]));
    console.log(`${name}: ${summary(times)}`);
  }
  isBusy = false;
  await Promise.all(clients);
  console.log(`level 10: ${summary(searches)}`);
});

test("sixteen bodies of 8 MB at once", async ({ server }) => {
  const many = `[${"0,".repeat(4e6)}0]`;
  for (const body of [
    `{"area":"learn","request":{"kind":"check-lesson","lesson":${many}}}`,
    `{"area":"records","request":{"kind":"read","file":"","tables":[],"more":${many}}}`,
    `{"area":"records","request":{"kind":"read","tables":[],"file":"${"ZjUK".repeat(2e6)}"}}`,
  ]) {
    const replies = await Promise.all(Array.from({ length: 16 }, () => timed(server, body)));
    const [, peak] = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/);
    console.log(
      `${[...new Set(replies.map(({ status }) => status))]}: peak so far ${Math.round(peak / 1024)} MB`,
    );
  }
});
