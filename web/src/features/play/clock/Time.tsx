import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Color } from "@/api/types";
import { ClockFace, LOW_MS } from "@/board/ClockFace";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { playing } from "@/session";
import { announce } from "@/ui";
import { useCountdown } from "@/ui/countdown";

/** One side's time. It warns those who cannot see it. */
export default function Time({ color }: { color: Color }): JSX.Element {
  const game = playing.game.value;
  const isPersons = game?.clock?.running?.color === color;
  const isRunning = isPersons || (playing.isThinking.value && !!game?.players[color].level);
  const left = useCountdown(playing.clock.left(color), isRunning ? performance.now() : null);
  const isLow = left > 0 && left < LOW_MS;
  useEffect(() => {
    if (isLow && isPersons)
      announce(t("clock-low", { side: sideName(color), count: Math.ceil(left / 1000) }));
  }, [isLow]);
  return <ClockFace left={left} isRunning={isRunning} />;
}
