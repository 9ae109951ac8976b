import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "@/i18n";
import { playing } from "@/session";
import { announce, Tool, useShortcuts } from "@/ui";
import { watchClock } from "./watch";

function toggle(): void {
  if (playing.resume()) announce(t("clock-resumed"));
  else playing.pause();
}

export default function PauseTool(): JSX.Element {
  useLayoutEffect(watchClock, []);
  useShortcuts({ KeyP: toggle });
  const isPaused = playing.isPaused.value;
  const isLive = playing.isPlayed && !playing.game.value?.result;
  return (
    <Tool icon={isPaused ? "start" : "pause"} disabled={!isLive} onClick={toggle}>
      {t(isPaused ? "clock-resume" : "clock-pause")}
    </Tool>
  );
}
