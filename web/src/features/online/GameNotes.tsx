import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { reportError } from "@/api/errors";
import type { Color, Frame, Offer, OnlineGame } from "@/api/types";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { clock, sideName } from "@/i18n/format";
import type { Lapse } from "@/online/account";
import { announce, Button, Note } from "@/ui";
import { useCountdown } from "@/ui/countdown";
import { nameOf } from "./describe";
import { EnterCode } from "./LapseNote";
import type { LiveGame, Shown } from "./live";
import { countdown, cutMessage, foremost, hasMoved, NOTABLE_HOLD_MS } from "./situation";

interface Props {
  live: LiveGame;
  shown: Shown;
}

/** `refusal` says why the last tap was refused. */
export function GameNotes(props: Props & { frame: Frame; refusal?: string }): JSX.Element | null {
  const { live, shown, frame, refusal } = props;
  const { game, isTakenBack } = shown;
  const { offer, declined, you } = game;
  const refused = declined && declined.by === you ? t(`online-${declined.kind}.declined`) : null;
  const held = useCountdown(game.held_ms > NOTABLE_HOLD_MS ? game.held_ms : 0, shown.at);
  const matter = foremost(live, shown, held > 0 && !!game.clock?.running);
  useAnnouncement(offer && you && offer.by !== you && offerText(game, offer));
  useAnnouncement(refused);
  useAnnouncement(isTakenBack && t("online-takeback.done"));
  useAnnouncement(matter === "held" && t("online-held.short"));
  // A passing message, so that it never stands in the place of an offer's buttons.
  useEffect(() => void (live.failure.value && reportError(live.failure.value)), [live.failure.value]);

  if (game.called_off) return <Alert icon="info">{calledOffText(game, game.called_off)}</Alert>;
  if (matter === "cut") return <Alert icon="offline">{t(cutMessage(live, shown))}</Alert>;
  if (matter === "lapse" && live.lapse.value) return <Unseated lapse={live.lapse.value} />;
  if (matter === "resigning") return <Note icon="flag">{t("online-resign.sending")}</Note>;
  if (matter === "offer" && offer)
    return <Note actions={<Answers {...{ live, game, offer }} />}>{offerText(game, offer)}</Note>;
  if (matter === "absence") return <Absence live={live} shown={shown} />;
  if (refusal && !game.result) {
    return (
      <Note tone="bad" icon="info">
        {refusal}
      </Note>
    );
  }
  if (matter === "held") return <Note icon="pause">{t("online-held", { time: clock(held) })}</Note>;
  if (refused) return <Note icon="info">{refused}</Note>;
  if (game.result) return null;
  if (isTakenBack && !live.pending.value)
    return <Note icon="undo">{`${t("online-takeback.done")} ${statusText(game, frame)}`}</Note>;
  if (matter === "first-move" && !live.pending.value) return <FirstMove key={game.turn} shown={shown} />;
  if (frame.last?.passed) {
    return (
      <Note tone="warn" icon="refresh">
        {passText(game, frame.last.color)}
      </Note>
    );
  }
  return <p class="play-status">{statusText(game, frame)}</p>;
}

function useAnnouncement(text: string | false | null): void {
  useEffect(() => void (text && announce(text)), [text]);
}

export function Alert({ icon, children }: { icon: "info" | "offline"; children: string }): JSX.Element {
  return (
    <Note tone="warn" icon={icon}>
      <p role="alert">{children}</p>
    </Note>
  );
}

export function offerText({ you }: OnlineGame, { kind, by }: Offer): string {
  if (by === you) return t(`online-${kind}.sent`);
  return t(kind === "rematch" ? "online-wants-rematch" : `online-${kind}.asked`);
}

export function Answers({
  live,
  game,
  offer,
}: {
  live: LiveGame;
  game: OnlineGame;
  offer: Offer;
}): JSX.Element {
  const isMine = offer.by === game.you;
  const answer = (action: "accept" | "decline") => () => live.act({ action, kind: offer.kind });
  return (
    <>
      {!isMine && (
        <Button kind="primary" small disabled={live.isBusy} onClick={answer("accept")}>
          {t("online-accept")}
        </Button>
      )}
      <Button small disabled={live.isBusy} onClick={answer("decline")}>
        {t(isMine ? "online-withdraw" : "online-decline")}
      </Button>
    </>
  );
}

function Unseated({ lapse }: { lapse: Lapse }): JSX.Element {
  return (
    <Note tone="warn" actions={lapse === "replaced" && <EnterCode />}>
      <p role="alert">{t(`online-unseated.${lapse}`)}</p>
    </Note>
  );
}

function Absence({ live, shown }: Props): JSX.Element {
  const { claim_in_ms: wait, turn } = shown.game;
  const left = useCountdown(...countdown(shown, wait ?? 0));
  // Against someone who never moved, a claim may call the game off, so no win is promised.
  const words = turn && hasMoved(shown, turn) ? "online-absent" : "online-never-came";
  useAnnouncement(t(left > 0 ? "online-absent.short" : `${words}.claimable`));
  const claim = left === 0 && (
    <Button kind="primary" small disabled={live.isBusy} onClick={() => live.act({ action: "claim" })}>
      {t(`${words}.claim`)}
    </Button>
  );
  return (
    <Note tone="warn" actions={claim}>
      {claim ? t(`${words}.claimable`) : t(words, { time: clock(left) })}
    </Note>
  );
}

function FirstMove({ shown }: { shown: Shown }): JSX.Element {
  const { game } = shown;
  const [you, turn] = [game.you, game.turn ?? "black"];
  const time = clock(useCountdown(...countdown(shown, game.first_move_in_ms ?? 0)));
  const whose = you ? (you === turn ? "yours" : "theirs") : "watched";
  const text = t(`${game.event ? "online-event-wait" : "online-first-move"}.${whose}`, {
    time,
    side: sideName(you ?? turn),
  });
  useEffect(() => announce(text), []);
  return <Note icon="clock">{text}</Note>;
}

function calledOffText(game: OnlineGame, side: Color): string {
  if (game.class) return t("online-class-stopped");
  const words = game.event ? "online-forfeited" : "online-called-off";
  return side === game.you ? t(`${words}.you`) : t(words, { name: nameOf(game, side) });
}

function passText(game: OnlineGame, mover: Color): string {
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
