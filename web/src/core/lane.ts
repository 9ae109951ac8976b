import engine, { type FileName } from "virtual:engine";
import { ApiError, unreachable, untilAborted } from "@/api/transport";
import type { AreaRequest, ErrorBody } from "@/api/types";
import { arrived, fetchFile } from "./files";
import type { Answer, Order } from "./worker";

const LIMIT_MS = 10_000;
/** A worker that is silent for this long has hung, or was ended by the system. */
const PATIENCE_MS = 3 * LIMIT_MS;
/** A cancelled call gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 150;

/** The refusals that a core gives when it has the rules wrong. */
const DOUBTFUL = ["core-failed", "internal", "bad-game", "bad-exercise", "game-over", "no-move"];

/** Whether the core itself may be to blame, so that another should be asked. */
export function isDoubtful(error: unknown): boolean {
  return error instanceof ApiError && DOUBTFUL.includes(error.code);
}

interface Call {
  request: AreaRequest;
  core: FileName;
  /** The large weights or the book, which are used if they have arrived. */
  files?: FileName[];
  signal?: AbortSignal;
}

interface Running {
  worker: Worker;
  /** Its core, and the files that it has been given. */
  files: Set<FileName>;
  hasFailed: boolean;
}

/** One worker, and the calls that wait for it. A quick lane declines what needs a search or the full weights. */
export class Lane {
  private readonly isQuick: boolean;
  private running?: Running;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(kind: "quick" | "searching") {
    this.isQuick = kind === "quick";
  }

  /** Resolves to null when the core declines. A doubtful refusal is that of two workers. */
  send(call: Call): Promise<unknown> {
    const askAgain = (error: unknown): Promise<unknown> => {
      if (!isDoubtful(error) || call.signal?.aborted) throw error;
      console.warn("The core is started afresh after this:", error);
      return this.ask(call);
    };
    const reply = this.queue.then(() => this.ask(call).catch(askAgain));
    this.queue = reply.catch(() => {});
    return untilAborted(reply, call.signal);
  }

  /** Starts the worker before its first call. That call reports a failure. */
  prepare(core: FileName): void {
    this.queue = this.queue.then(() => this.start(core)).catch(() => {});
  }

  private async ask({ request, core, files = [], signal }: Call): Promise<unknown> {
    signal?.throwIfAborted();
    const running = await this.start(core);
    signal?.throwIfAborted();
    const fresh = [...arrived].filter(([name]) => files.includes(name) && !running.files.has(name));
    for (const [name] of fresh) running.files.add(name);
    running.worker.postMessage({
      request: JSON.stringify(request),
      limitMs: LIMIT_MS,
      isQuick: this.isQuick,
      files: fresh,
    } satisfies Order);
    try {
      const reply = JSON.parse(await answerOf(running, signal)) as { ok?: unknown; error?: ErrorBody };
      if (reply.error) throw new ApiError(reply.error);
      return reply.ok ?? null;
    } catch (cause) {
      const error = cause instanceof ApiError ? cause : coreFailed(cause);
      if (isDoubtful(error) || running.hasFailed) this.stop();
      throw error;
    }
  }

  /** The worker's script loads while its core does. */
  private async start(core: FileName): Promise<Running> {
    if (this.running?.files.has(core) && !this.running.hasFailed) return this.running;
    this.stop();
    const running = spawn(core);
    this.running = running;
    try {
      running.worker.postMessage({
        core: await fetchFile(core),
        hashMb: this.isQuick ? 1 : 32,
      } satisfies Order);
    } catch (error) {
      this.stop();
      throw error;
    }
    return running;
  }

  private stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}

function spawn(core: FileName): Running {
  const url = engine?.worker ?? "";
  const running = { worker: new Worker(url), files: new Set([core]), hasFailed: false };
  running.worker.addEventListener("error", (event) => {
    event.preventDefault();
    running.hasFailed = true;
    // The browser may have cached a wrong answer for the script.
    fetch(url, { cache: "reload" }).catch(() => {});
  });
  return running;
}

/** Without shared memory, which needs special headers, only ending its worker stops a search. */
function answerOf({ worker, hasFailed }: Running, signal?: AbortSignal): Promise<string> {
  const waiting = new AbortController();
  const timers: number[] = [];
  return new Promise<string>((resolve, reject) => {
    const giveUp = (after: number, why: string): number => timers.push(window.setTimeout(reject, after, why));
    const notLoaded = (): void => reject(unreachable("the worker did not load"));
    if (hasFailed) notLoaded();
    worker.onerror = notLoaded;
    worker.onmessage = ({ data }: MessageEvent<Answer>) =>
      "json" in data ? resolve(data.json) : reject(data.crash);
    signal?.addEventListener("abort", () => giveUp(GRACE_MS, "cancelled"), { signal: waiting.signal });
    giveUp(PATIENCE_MS, "no answer");
  }).finally(() => {
    waiting.abort();
    timers.forEach(clearTimeout);
  });
}

function coreFailed(cause: unknown): ApiError {
  return new ApiError({ code: "core-failed", message: String(cause), details: {} });
}
