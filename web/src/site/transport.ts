import { pause, type Transport } from "@/api/transport";
import type { AreaRequest, GameSpec, Size } from "@/api/types";
import { widthOf } from "@/board/geometry";
import { build, fetchWeights, RETRY_MS } from "./engine";
import { Lane } from "./lane";
import { keepOffline } from "./offline";

/** The levels up to this one use the light weights alone, and barely search. */
const LIGHT_LEVELS = 6;

// Two workers, so that the board answers a tap while a search runs.
const quick = new Lane(build === "simd" ? "first" : "plain", 1);
const searches = new Lane(build, 32);

export const transport: Transport = {
  send: (request, signal) =>
    isQuick(request) ? quick.send(request, [], signal) : searches.send(request, weightsFor(request), signal),
};

/** The board comes first, then the whole core, then the weights, so that each has the link to itself. */
async function downloadAll(): Promise<void> {
  for (const lane of [quick, searches]) {
    while (!(await lane.start().catch(() => false))) await pause(RETRY_MS);
  }
  await fetchWeights();
}

void keepOffline(build, downloadAll());

function isQuick({ area, request }: AreaRequest): boolean {
  if (area !== "play") return false;
  return request.kind === "choose" ? request.level <= LIGHT_LEVELS : request.kind !== "hint";
}

function weightsFor({ area, request }: AreaRequest): Size[] {
  if (area === "records") return [];
  const { game } = request as { game?: GameSpec };
  if (!game) return [8, 6];
  return [game.setup ? (widthOf(game.setup) as Size) : game.size];
}
