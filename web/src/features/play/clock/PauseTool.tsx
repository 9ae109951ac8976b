import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "@/i18n";
import { playing } from "@/session";
import { announce, Tool, useShortcuts } from "@/ui";
import { watchClock } from "./watch";

function toggle(): void {
  if (playing.clock.resume()) announce(t("clock-resumed"));
  else playing.clock.pause();
}

export default function PauseTool(): JSX.Element {
  useLayoutEffect(watchClock, []);
  useShortcuts({ KeyP: toggle });
  const isLive = playing.isPlayed && !playing.game.value?.result;
  return (
    <Tool icon="pause" pressed={playing.isPaused.value} disabled={!isLive} onClick={toggle}>
      {t("clock-pause")}
    </Tool>
  );
}
