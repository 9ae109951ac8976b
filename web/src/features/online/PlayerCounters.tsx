import type { JSX } from "preact";
import type { Color, Frame } from "@/api/types";
import { ClockFace } from "@/board/ClockFace";
import { Counters } from "@/board/Counters";
import { t } from "@/i18n";
import { Icon } from "@/ui";
import { useCountdown } from "@/ui/countdown";
import { nameOf } from "./describe";
import type { Shown } from "./live";

interface Props extends Pick<Shown, "game" | "at"> {
  isLinked: boolean;
}

export function PlayerCounters({ frame, ...props }: Props & { frame: Frame }): JSX.Element {
  const { game } = props;
  return (
    <Counters
      frame={{ discs: frame.discs, turn: game.result ? null : frame.turn }}
      names={{ black: nameOf(game, "black"), white: nameOf(game, "white") }}
      details={{ black: <Detail color="black" {...props} />, white: <Detail color="white" {...props} /> }}
    />
  );
}

function Detail({ game, at, isLinked, color }: Props & { color: Color }): JSX.Element {
  const isRunning = game.clock?.running === color;
  const left = useCountdown(game.clock?.left_ms[color] ?? 0, isRunning ? at : null);
  const isConnected = color === game.you ? isLinked : game.players[color]?.connected;
  // With our own line down, what we last heard of the other side may no longer hold.
  const presence = !isLinked && color !== game.you ? "unknown" : isConnected ? "connected" : "away";
  return (
    <span class="online-detail" data-presence={presence}>
      {presence === "away" ? <Icon name="offline" /> : <span class="online-dot" />}
      <span class={game.clock ? "visually-hidden" : undefined}>{t(`online-${presence}`)}</span>
      {game.clock && <ClockFace left={left} isRunning={isRunning} />}
    </span>
  );
}
