import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BINARY = process.env.GUSHEH_BIN || join(ROOT, "target/debug/gusheh");
export const SITE = process.env.GUSHEH_SITE || join(ROOT, "dist/site");

/** Starts `gusheh serve` on a free port, with a data folder of its own. */
export async function startServer(args = []) {
  const data = await mkdtemp(join(tmpdir(), "gusheh-test-"));
  const server = await launchServer(["--data", data, ...args]);
  const stop = () => server.stop().then(() => rm(data, { recursive: true, force: true }));
  return { ...server, data, stop, pause: server.stop };
}

export async function launchServer(args, options = {}, port = "0") {
  const command = ["serve", "--port", port, "--no-open", ...args];
  const child = spawn(BINARY, command, { stdio: ["ignore", "pipe", "pipe"], ...options });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const url = await new Promise((resolve, reject) => {
    child.on("error", (cause) => reject(new Error(`cannot run ${BINARY}; run cargo build first`, { cause })));
    child.on("exit", () => reject(new Error(`the server stopped:\n${log}`)));
    createInterface({ input: child.stdout }).on("line", (line) => {
      const [address] = line.match(/http:\/\/[\w.]+:\d+/) ?? [];
      if (address) resolve(`${address}/`);
    });
  });
  const stop = async () => {
    if (child.kill()) await once(child, "exit");
  };
  return { url, stop, pid: child.pid };
}

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const SUB_PATH = "/club/othello/";

/**
 * A plain file server: a sub-path, no compression and no special headers. `edit` may change a file as it is sent.
 * With `upstream`, it stands in front of that `gusheh serve` and passes on its answers.
 */
export async function serveSite(edit = (_name, bytes) => bytes, upstream = undefined) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    try {
      if (!pathname.startsWith(SUB_PATH)) throw new Error("outside the site");
      const found = upstream ? await passOn(request, response, upstream) : await readFile(join(SITE, name));
      const bytes = await edit(name, found, response);
      response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, stop };
}

async function passOn(request, response, upstream) {
  const { method, url } = request;
  const body = method === "POST" ? await buffer(request) : undefined;
  const answer = await fetch(upstream + url.slice(SUB_PATH.length), { method, body });
  response.statusCode = answer.status;
  response.setHeader("content-security-policy", answer.headers.get("content-security-policy"));
  return Buffer.from(await answer.arrayBuffer());
}
