import type { ErrorBody } from "./types";

export interface CallOptions {
  signal?: AbortSignal;
  /** Waits for the full weights, where the light ones would stand in, so that the reply is always the same. */
  atFullStrength?: boolean;
  /** The screen does without the reply, so a wait for the connection is not announced. */
  isOptional?: boolean;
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

/** A refusal that the page makes by itself. */
export function refusal(code: string, details = {}): ApiError {
  return new ApiError({ code, message: code, details });
}

export function unreachable(cause: unknown): ApiError {
  return new ApiError({ code: "unreachable", message: String(cause), details: {} });
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof ApiError && error.code === "unreachable";
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Stops waiting when `signal` aborts, though the work goes on. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return untilAborted(new Promise((resolve) => setTimeout(resolve, milliseconds)), signal);
}
