import type { AreaRequest, ErrorBody } from "./types";

/** Carries requests to the Rust core, wherever it runs. */
export interface Transport {
  /** Rejects with an `ApiError`, or with the signal's reason when it aborts. */
  send(request: AreaRequest, signal?: AbortSignal): Promise<unknown>;
}

/** A refusal, which the message `error-CODE` words. */
export class ApiError extends Error {
  readonly code: string;
  readonly details: Record<string, unknown>;

  constructor({ code, message, details }: ErrorBody) {
    super(message);
    this.code = code;
    this.details = details ?? {};
  }
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener("abort", abort, { once: true });
  });
}
