import { ApiError, type Transport } from "./transport";
import type { ErrorBody } from "./types";

/** Far above the server's own limit: only a connection that died in silence waits this long. */
const PATIENCE_MS = 45_000;

export const transport: Transport = {
  async send(request, signal) {
    const attempt = new AbortController();
    const stop = (): void => attempt.abort();
    const timer = setTimeout(stop, PATIENCE_MS);
    signal?.addEventListener("abort", stop);
    try {
      const response = await fetch("api/call", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(request),
        signal: attempt.signal,
      });
      const body: unknown = await response.json();
      if (response.ok) return body;
      throw isErrorBody(body) ? new ApiError(body) : new Error(response.statusText);
    } catch (cause) {
      signal?.throwIfAborted();
      if (cause instanceof ApiError) throw cause;
      throw new ApiError({ code: "unreachable", message: String(cause), details: {} });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
  },
};

function isErrorBody(body: unknown): body is ErrorBody {
  return typeof body === "object" && body !== null && "code" in body;
}
