import { ApiError } from "@/api/transport";
import type { AreaRequest, ErrorBody, Size } from "@/api/types";
import { type CoreName, coreModule, weights } from "./engine";
import type { Answer, Order } from "./worker";

const LIMIT_MS = 10_000;
/** A cancelled call gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 150;

/** One worker, and the calls that wait for it. */
export class Lane {
  private readonly core: CoreName;
  private readonly hashMb: number;
  private running?: { worker: Worker; loaded: Set<Size> };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(core: CoreName, hashMb: number) {
    this.core = core;
    this.hashMb = hashMb;
  }

  /** `sizes` names the large weights that the request can use. */
  send(request: AreaRequest, sizes: Size[], signal?: AbortSignal): Promise<unknown> {
    const reply = this.queue.then(() => this.run(request, sizes, signal));
    this.queue = reply.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      reply.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  async start(): Promise<{ worker: Worker; loaded: Set<Size> }> {
    const compiling = coreModule(this.core);
    if (this.running) return compiling.then(() => this.running ?? this.start());
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const running = { worker, loaded: new Set<Size>() };
    this.running = running;
    worker.addEventListener("error", () => this.stop(worker));
    try {
      worker.postMessage({ module: await compiling, hashMb: this.hashMb } satisfies Order);
    } catch (error) {
      this.stop(worker);
      throw error;
    }
    if (this.running !== running) throw failure("unreachable", "the worker did not load");
    return running;
  }

  private stop(worker: Worker): void {
    worker.terminate();
    if (this.running?.worker === worker) this.running = undefined;
  }

  private async run(request: AreaRequest, sizes: Size[], signal?: AbortSignal): Promise<unknown> {
    const { worker, loaded } = await this.start();
    signal?.throwIfAborted();
    const fresh = sizes.filter((size) => weights.has(size) && !loaded.has(size));
    for (const size of fresh) loaded.add(size);
    const files = fresh.flatMap((size) => weights.get(size) ?? []);
    worker.postMessage({
      request: JSON.stringify(request),
      limitMs: LIMIT_MS,
      weights: files,
    } satisfies Order);

    const answer = await this.answerOf(worker, signal);
    if ("crash" in answer) {
      this.stop(worker);
      throw failure("internal", answer.crash);
    }
    const reply = JSON.parse(answer.json) as { ok: unknown } | { error: ErrorBody };
    if ("error" in reply) throw new ApiError(reply.error);
    return reply.ok;
  }

  /** Without shared memory, which needs special headers, only ending its worker stops a search. */
  private answerOf(worker: Worker, signal?: AbortSignal): Promise<Answer> {
    let timer = 0;
    let abort = (): void => {};
    return new Promise<Answer>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      worker.onerror = () => reject(failure("unreachable", "the worker did not load"));
      abort = () => {
        timer = window.setTimeout(() => resolve({ crash: "cancelled" }), GRACE_MS);
      };
      signal?.addEventListener("abort", abort);
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    });
  }
}

function failure(code: string, message: string): ApiError {
  return new ApiError({ code, message, details: {} });
}
