import type { JSX } from "preact";
import { Sketch } from "@/lessons/Sketch";
import type { Stop } from "@/progress/route";
import { Portrait } from "@/setup/Portrait";
import { Icon } from "@/ui";

export function StopPicture({ stop }: { stop: Stop }): JSX.Element {
  return (
    <span class="stop-picture" data-kind={stop.kind}>
      {stop.kind === "opponent" && <Portrait level={stop.level} />}
      {stop.kind === "puzzles" && <Icon name="puzzles" />}
      {stop.kind === "lesson" && <Sketch lesson={stop.entry.id} />}
    </span>
  );
}
