import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Frame, Offer, OnlineGame } from "@/api/types";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { clock, sideName } from "@/i18n/format";
import { announce, Button, ErrorNote, Note } from "@/ui";
import { useCountdown } from "@/ui/countdown";
import { nameOf } from "./describe";
import type { LiveGame, Shown } from "./live";

interface Props extends Pick<Shown, "game" | "at"> {
  live: LiveGame;
  frame: Frame;
  /** Why the last tap was refused. */
  refusal?: string;
}

/** The one thing that matters most now; a phone has room for no more. */
export function GameNotes({ live, game, at, frame, refusal }: Props): JSX.Element | null {
  const { offer, declined, you, claim_in_ms: claimIn } = game;
  const isRefused = declined !== null && declined.by === you;
  useEffect(() => {
    if (offer && offer.by !== you) announce(offerText(game, offer));
    if (isRefused) announce(t(`online-${declined.kind}.declined`));
  }, [offer?.kind, offer?.by, isRefused]);

  if (live.failure.value) return <ErrorNote error={live.failure.value} />;
  if (live.link.value === "down") {
    return (
      <Note tone="warn" icon="offline">
        <p role="alert">{t(live.pending.value ? "online-reconnecting.move" : "online-reconnecting")}</p>
      </Note>
    );
  }
  if (claimIn !== null && offer?.by !== opposite(you ?? "black"))
    return <Absence live={live} wait={claimIn} at={at} />;
  if (offer && you && !(game.result && offer.by === you))
    return <OfferNote live={live} game={game} offer={offer} />;
  if (refusal && !game.result) {
    return (
      <Note tone="bad" icon="info">
        {refusal}
      </Note>
    );
  }
  if (isRefused) return <Note icon="info">{t(`online-${declined.kind}.declined`)}</Note>;
  if (game.result) return null;
  if (frame.last?.passed) {
    return (
      <Note tone="warn" icon="refresh">
        {passText(game, frame.last.color)}
      </Note>
    );
  }
  return <p class="play-status">{statusText(game, frame)}</p>;
}

function offerText(game: OnlineGame, { kind, by }: Offer): string {
  return t(`online-${kind}.${by === game.you ? "sent" : "asked"}`, { name: nameOf(game, by) });
}

function OfferNote({ live, game, offer }: { live: LiveGame; game: OnlineGame; offer: Offer }): JSX.Element {
  const isMine = offer.by === game.you;
  const answer = (action: "accept" | "decline") => () => live.act({ action, kind: offer.kind });
  const actions = (
    <>
      {!isMine && (
        <Button kind="primary" small disabled={live.busy.value} onClick={answer("accept")}>
          {t("online-accept")}
        </Button>
      )}
      <Button small disabled={live.busy.value} onClick={answer("decline")}>
        {t(isMine ? "online-withdraw" : "online-decline")}
      </Button>
    </>
  );
  return <Note actions={actions}>{offerText(game, offer)}</Note>;
}

function Absence({ live, wait, at }: { live: LiveGame; wait: number; at: number }): JSX.Element {
  const left = useCountdown(wait, at);
  useEffect(() => announce(t(left > 0 ? "online-absent.short" : "online-absent.claimable")), [left > 0]);
  const claim = left === 0 && (
    <Button kind="primary" small disabled={live.busy.value} onClick={() => live.act({ action: "claim" })}>
      {t("online-claim")}
    </Button>
  );
  return (
    <Note tone="warn" actions={claim}>
      {claim ? t("online-absent.claimable") : t("online-absent", { time: clock(left) })}
    </Note>
  );
}

function passText(game: OnlineGame, mover: "black" | "white"): string {
  const passer = opposite(mover);
  if (!game.you) return t("board-passed", { side: sideName(passer), other: sideName(mover) });
  return passer === game.you
    ? t("play-you-pass", { name: nameOf(game, mover) })
    : t("play-they-pass", { name: nameOf(game, passer) });
}

function statusText(game: OnlineGame, { turn }: Frame): string {
  if (!turn) return "";
  const [side, name] = [sideName(turn), nameOf(game, turn)];
  if (!game.you) return t("online-watching", { side });
  const status = t(turn === game.you ? "play-status-you" : "play-status-waiting", { side, name });
  return game.clock && !game.clock.running ? `${status} ${t("online-clocks-wait")}` : status;
}
