import { fetchJson } from "@/api/http";
import { ApiError, pause } from "@/api/transport";

/** Short, because a phone that changes its address leaves requests hanging while a clock runs. */
const PATIENCE_MS = 6000;
const RETRY_MS = 1000;

interface Options {
  body?: object;
  method?: "PATCH" | "DELETE";
  token?: string;
  signal?: AbortSignal;
  patienceMs?: number;
}

export function gamePath(id: string, rest = ""): string {
  return `api/games/${encodeURIComponent(id)}${rest}`;
}

export function playerPath(id: string, rest = ""): string {
  return `api/players/${encodeURIComponent(id)}${rest}`;
}

export function ask<T>(path: string, { token, ...options }: Options = {}): Promise<T> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return fetchJson<T>(path, { patienceMs: 3 * PATIENCE_MS, headers, ...options });
}

/** Sends a request that is safe to repeat until the server answers it. */
export async function insist<T>(path: string, options: Options): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask<T>(path, { ...options, patienceMs: Math.min(attempt, 3) * PATIENCE_MS });
    } catch (error) {
      if (!hasCode(error, "unreachable", "busy")) throw error;
      await pause(RETRY_MS, options.signal);
    }
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}
