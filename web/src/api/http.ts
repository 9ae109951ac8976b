import { ApiError, unreachable } from "./transport";
import type { ErrorBody } from "./types";

/** Far above the server's own limit: only a connection that died in silence waits this long. */
const PATIENCE_MS = 45_000;

export interface FetchOptions {
  /** Makes it a POST, unless `method` says otherwise. */
  body?: unknown;
  method?: "PATCH" | "DELETE";
  headers?: Record<string, string>;
  signal?: AbortSignal;
  patienceMs?: number;
}

/** One attempt. Rejects with the server's `ApiError`, with `unreachable`, or with the signal's reason. */
export async function fetchJson<T>(path: string, options: FetchOptions = {}): Promise<T> {
  const { body, method, headers, signal, patienceMs = PATIENCE_MS } = options;
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const stop = (): void => attempt.abort();
  const timer = setTimeout(stop, patienceMs);
  signal?.addEventListener("abort", stop);
  try {
    const post = body !== undefined && {
      method: method ?? "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    };
    const response = await fetch(path, { method, headers, ...post, signal: attempt.signal });
    const reply: unknown = response.status === 204 ? null : await response.json();
    if (response.ok) return reply as T;
    throw isErrorBody(reply) ? new ApiError(reply) : new Error(response.statusText);
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof ApiError) throw cause;
    throw unreachable(cause);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

function isErrorBody(body: unknown): body is ErrorBody {
  return typeof body === "object" && body !== null && "code" in body;
}
