import engine, { type FileName } from "virtual:engine";
import { host } from "@/api/host";
import { fetchJson } from "@/api/http";
import { ApiError, type CallOptions, isUnreachable, untilAborted } from "@/api/transport";
import type { AreaRequest, GameSpec } from "@/api/types";
import { widthOf } from "@/board/geometry";
import { arrived, fetchFile, fetchTheRest, fetchUntilHere, isCached, runsCore, WHOLE_CORE } from "./files";
import { isDoubtful, Lane } from "./lane";

/** A server that takes longer over a quick request is no better than waiting for the core. */
const STAND_IN_MS = 5000;

// Two workers, so that the board answers a tap while a search runs.
const quick = new Lane("quick");
const searching = new Lane("searching");

let quickCore: FileName | undefined;

/** Answers in the page. A server, where there is one, is asked only for what the page's core cannot do. */
export async function send(request: AreaRequest, options: CallOptions): Promise<unknown> {
  const askServer = (): Promise<unknown> => fetchJson("api/call", { body: request, signal: options.signal });
  if (!runsCore) {
    if (!engine || host.peek().call) return askServer();
    throw new ApiError({ code: "no-wasm", message: "WebAssembly is missing", details: {} });
  }
  try {
    return (
      answerAtStart(request) ?? (await answerQuickly(request, options)) ?? (await search(request, options))
    );
  } catch (error) {
    if (!host.peek().call || !(isDoubtful(error) || isUnreachable(error))) throw error;
    return askServer().catch((second: unknown) => Promise.reject(isUnreachable(second) ? error : second));
  }
}

/** Where no server stands in, the first reply waits for the quick worker, so that starts before the page is drawn. */
export function prepareCore(): void {
  if (runsCore && (isCached || !host.peek().call)) quick.prepare(earliestCore());
}

/** Fetches the cores and the weights, once the first screen has had the link. */
export async function fetchEngine(): Promise<void> {
  if (!runsCore) return;
  await fetchUntilHere(earliestCore());
  // Now and not at its first request: with no offline copy, its script cannot be had once the connection goes.
  quick.prepare(earliestCore());
  await fetchTheRest();
}

function earliestCore(): FileName {
  quickCore ??= WHOLE_CORE === "simd" && !isCached && !host.peek().call ? "first" : WHOLE_CORE;
  return quickCore;
}

/** The build has asked the core about the usual first position. */
function answerAtStart({ area, request }: AreaRequest): unknown {
  if (area !== "play" || (request.kind !== "view" && request.kind !== "frames")) return null;
  const { size, start, setup, moves } = request.game;
  const isStart = size === 8 && start === "standard" && !setup && !moves;
  return isStart ? structuredClone(engine?.atStart[request.kind]) : null;
}

/** Resolves to null when the request needs a search or the full weights. */
async function answerQuickly(request: AreaRequest, { signal }: CallOptions): Promise<unknown> {
  if (host.peek().call && !isCached && !arrived.has(WHOLE_CORE)) {
    try {
      return await fetchJson("api/call?quick", { body: request, signal, patienceMs: STAND_IN_MS });
    } catch {
      // The core has the last word, on a refusal too: it has no limits to keep.
      signal?.throwIfAborted();
    }
  }
  const core = earliestCore();
  const reply = await askQuickly(request, core, signal);
  if (reply !== null || core === WHOLE_CORE) return reply;
  // Outside the lane, where the wait would hold up the board.
  await untilAborted(fetchFile(WHOLE_CORE), signal);
  quickCore = WHOLE_CORE;
  return askQuickly(request, WHOLE_CORE, signal);
}

/** The book is fetched when a request is first refused for the lack of it. */
async function askQuickly(request: AreaRequest, core: FileName, signal?: AbortSignal): Promise<unknown> {
  try {
    return await quick.send({ request, core, signal });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "no-book") throw error;
    await untilAborted(fetchFile("book"), signal);
    return quick.send({ request, core, files: ["book"], signal });
  }
}

async function search(request: AreaRequest, { signal, atFullStrength }: CallOptions): Promise<unknown> {
  const weights = weightsFor(request);
  if (atFullStrength) await untilAborted(Promise.all(weights.map(fetchFile)), signal);
  return searching.send({ request, core: WHOLE_CORE, files: weights, signal });
}

function weightsFor({ request }: AreaRequest): FileName[] {
  const { game } = request as { game?: GameSpec };
  if (!game) return ["weights8", "weights6"];
  return [(game.setup ? widthOf(game.setup) : game.size) === 6 ? "weights6" : "weights8"];
}
