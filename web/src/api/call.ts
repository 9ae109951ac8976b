import { signal as state } from "@preact/signals";
import { send } from "@/core/transport";
import { ApiError, type CallOptions, pause } from "./transport";
import type {
  AreaRequest,
  CoachResponse,
  EventsResponse,
  InsightsResponse,
  LearnResponse,
  OpeningsResponse,
  PlayResponse,
  RecordsResponse,
} from "./types";

export { ApiError, isAbort } from "./transport";

interface Responses {
  play: PlayResponse;
  records: RecordsResponse;
  coach: CoachResponse;
  learn: LearnResponse;
  insights: InsightsResponse;
  openings: OpeningsResponse;
  events: EventsResponse;
}

export type Area = keyof Responses;
type Requests = { [One in AreaRequest as One["area"]]: One["request"] };
export type Request<A extends Area> = Requests[A];
export type Reply<A extends Area, Kind> = Extract<Responses[A], { kind: Kind }>;

/** How many calls are waiting for a lost connection. */
export const stalledCalls = state(0);

const RETRY_MS = [250, 500, 1000, 2000];
const SLOWEST_RETRY_MS = 3000;

/** Asks the core. No call depends on an earlier one, so a lost one is simply sent again. */
export async function call<A extends Area, R extends Request<A>>(
  area: A,
  request: R,
  signal?: AbortSignal,
  options: Omit<CallOptions, "signal"> = {},
): Promise<Reply<A, R["kind"]>> {
  let stalled = false;
  try {
    for (let attempt = 0; ; attempt++) {
      try {
        signal?.throwIfAborted();
        const reply = await send({ area, request } as AreaRequest, { ...options, signal });
        signal?.throwIfAborted();
        return reply as Reply<A, R["kind"]>;
      } catch (error) {
        if (!(error instanceof ApiError) || !["unreachable", "busy"].includes(error.code)) throw error;
        if (error.code === "unreachable" && !stalled && !options.isOptional) {
          stalled = true;
          stalledCalls.value = stalledCalls.peek() + 1;
        }
        await pause(RETRY_MS[attempt] ?? SLOWEST_RETRY_MS, signal);
      }
    }
  } finally {
    if (stalled) stalledCalls.value = stalledCalls.peek() - 1;
  }
}
