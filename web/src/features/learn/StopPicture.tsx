import type { JSX } from "preact";
import type { Stop } from "@/progress/route";
import { Emblem, PuzzleEmblem } from "@/scenery/Emblem";
import { Portrait } from "@/setup/Portrait";

/** Its shape tells the kind of stop, and its size is `--emblem`. */
export function StopPicture({ stop }: { stop: Stop }): JSX.Element {
  if (stop.kind === "lesson") return <Emblem lesson={stop.entry.id} />;
  if (stop.kind === "puzzles") return <PuzzleEmblem theme={stop.theme} />;
  return (
    <span class="emblem medallion">
      <Portrait level={stop.level} />
    </span>
  );
}
