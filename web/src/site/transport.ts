import { pause, type Transport } from "@/api/transport";
import type { AreaRequest, GameSpec, Size } from "@/api/types";
import { widthOf } from "@/board/geometry";
import { build, fetchWeights, RETRY_MS } from "./engine";
import { Lane } from "./lane";
import { keepOffline } from "./offline";

/** The levels up to this one use the light weights alone. */
const LIGHT_LEVELS = 6;

// Two workers, so that the board answers a tap while a search runs.
const rules = new Lane(1);
const searches = new Lane(32);

export const transport: Transport = {
  send(request, signal) {
    const isRules = request.area === "play" && ["view", "frames"].includes(request.request.kind);
    return isRules ? rules.send(request, [], signal) : searches.send(request, weightsFor(request), signal);
  },
};

/** The board comes first, and the rest once the link and the processor are free. */
async function prepare(): Promise<void> {
  const start: AreaRequest = {
    area: "play",
    request: { kind: "view", game: { size: 8, start: "standard", moves: "" } },
  };
  while (!(await rules.send(start, []).catch(() => false))) await pause(RETRY_MS);
  searches.start().catch(() => {});
  await keepOffline(build, fetchWeights());
}

void prepare();

function weightsFor({ area, request }: AreaRequest): Size[] {
  if (area === "records") return [];
  if (area === "play" && request.kind === "choose" && request.level <= LIGHT_LEVELS) return [];
  const { game } = request as { game?: GameSpec };
  if (!game) return [8, 6];
  return [game.setup ? (widthOf(game.setup) as Size) : game.size];
}
