import type { JSX } from "preact";
import type { Color, Frame, OnlineGame } from "@/api/types";
import { ClockFace } from "@/board/ClockFace";
import { Counters } from "@/board/Counters";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { Icon } from "@/ui";
import { useCountdown } from "@/ui/countdown";
import { nameOf } from "./describe";
import type { Shown } from "./live";
import { Rating, ratingIn } from "./Rating";
import { countdown } from "./situation";

export function PlayerCounters({ frame, shown }: { frame: Frame; shown: Shown }): JSX.Element {
  const { game } = shown;
  const isKnown = game.status === "playing" && shown.cutAt === undefined;
  return (
    <Counters
      frame={{ discs: frame.discs, turn: isKnown ? frame.turn : null }}
      names={{ black: <Name game={game} color="black" />, white: <Name game={game} color="white" /> }}
      details={{
        black: <Detail shown={shown} color="black" />,
        white: <Detail shown={shown} color="white" />,
      }}
    />
  );
}

function Name({ game, color }: { game: OnlineGame; color: Color }): JSX.Element {
  const rating = ratingIn(game, color);
  return (
    <span class="online-named">
      <bdi>{nameOf(game, color)}</bdi>
      {rating && <Rating rating={rating} />}
    </span>
  );
}

/** A side's disc, name and rating, for a list. */
export function Seated({ game, color }: { game: OnlineGame; color: Color }): JSX.Element {
  return (
    <span class="online-seated">
      <Disc color={color} />
      <Name game={game} color={color} />
    </span>
  );
}

function Detail({ shown, color }: { shown: Shown; color: Color }): JSX.Element {
  const { game, cutAt } = shown;
  const [time, isRunning] = [game.clock?.left_ms[color] ?? 0, game.clock?.running === color];
  const [from, since] = isRunning ? countdown(shown, time) : [time, null];
  const left = useCountdown(from, since);
  const isLinked = cutAt === undefined;
  const isConnected = color === game.you ? isLinked : game.players[color]?.connected;
  // With our own line down, what we last heard of the other side may no longer hold.
  const presence = !isLinked && color !== game.you ? "unknown" : isConnected ? "connected" : "away";
  return (
    <span class="online-detail" data-presence={presence} data-stale={!isLinked}>
      {presence === "away" ? <Icon name="offline" /> : <span class="online-dot" />}
      <span class={game.clock ? "visually-hidden" : undefined}>{t(`online-${presence}`)}</span>
      {game.clock && <ClockFace left={left} isRunning={isRunning} />}
    </span>
  );
}
