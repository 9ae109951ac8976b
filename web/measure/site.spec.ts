import { gzipSync } from "node:zlib";
import { gzippedSiteBytes, test } from "../tests/hosts/host.ts";
import * as play from "../tests/play/games.ts";
import { expect, say } from "../tests/support/index.ts";
import { slowly } from "./slow.ts";

const VISITS = 5;
const LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test("size @site", () => console.log(`whole site: ${gzippedSiteBytes()} bytes gzipped`));

for (const kind of ["a plain host @site", "a gzipping host @site", "the server"]) {
  test(`first move from ${kind}`, async ({ browser, host }) => {
    if (kind.includes("gzipping")) host.edit = gzipText;
    const baseURL = kind === "the server" ? process.env.GUSHEH_URL_server : host.url;
    const times = { move: [], reply: [] };
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await browser.newPage({ locale: "fa", baseURL });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", LINK);
      await page.addInitScript(playAtOnce);
      const { move, reply } = await slowly(browser, async () => {
        await page.goto("./", { waitUntil: "commit" });
        return page.evaluate("window.firstMove");
      });
      times.move.push(move);
      times.reply.push(reply);
      await page.close();
    }
    for (const [name, values] of Object.entries(times)) {
      console.log(`first ${name}: median ${median(values)} ms of ${values.join(", ")}`);
    }
  });
}

test("levels 1-6 @site", async ({ browser, page }) => {
  test.setTimeout(0);
  await page.addInitScript(timeChoices);
  await play.open(page);
  for (let level = 1; level <= 6; level++) {
    await play.newGame(page, [say("en", "play-level-named", { level, name: say("en", `level-${level}`) })]);
    await slowly(browser, () => play.playToTheEnd(page));
    const times = await page.evaluate("window.choices.splice(0)");
    expect(times.length).toBeGreaterThan(0);
    console.log(
      `level ${level}: median ${median(times)} ms, longest ${Math.max(...times)} ms of ${times.length}`,
    );
  }
});

function gzipText(name, bytes, response) {
  if (!/\.(html|js|css|svg)$/.test(name)) return bytes;
  response.setHeader("content-encoding", "gzip");
  return gzipSync(bytes);
}

/** In the page: taps the first legal square that appears, and notes when it and the answer are on the board. */
function playAtOnce() {
  window.firstMove = new Promise((resolve) => {
    let move = 0;
    const look = () => {
      const discs = document.querySelectorAll("[role=gridcell]:not([data-disc=none])").length;
      if (discs === 4) document.querySelector("[data-legal]")?.click();
      if (discs >= 5) move ||= Math.round(performance.now());
      if (discs >= 6) resolve({ move, reply: Math.round(performance.now()) });
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** In the page: the time from asking a worker for a move to its answer. */
function timeChoices() {
  window.choices = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order) {
    const asked = performance.now();
    const note = () => window.choices.push(Math.round(performance.now() - asked));
    if (order.request?.includes('"choose"')) this.addEventListener("message", note, { once: true });
    postMessage.call(this, order);
  };
}
