import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Color, OnlineGame } from "@/api/types";
import { href, navigate } from "@/app/router";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { playSound } from "@/board/sounds";
import { t } from "@/i18n";
import { ltr, sideName, sizeText } from "@/i18n/format";
import { clockText } from "@/online/clockText";
import { Invitation } from "@/online/Invitation";
import { NicknameField } from "@/online/NameField";
import { Problem } from "@/online/Problem";
import { gamePath } from "@/online/requests";
import { announce, Button, Icon } from "@/ui";
import { hostSide } from "./describe";
import type { LiveGame } from "./live";

interface RoomProps {
  live: LiveGame;
  game: OnlineGame;
}

export function HostRoom({ live, game }: RoomProps): JSX.Element {
  useEffect(
    () => () => {
      if (live.shown.peek()?.game.status !== "playing") return;
      // A hidden tab has its bell.
      if (!document.hidden) playSound("end");
      announce(t("online-joined"));
    },
    [live],
  );
  const cancel = async (): Promise<void> => {
    await live.act({ action: "cancel" });
    if (live.link.value === "gone") navigate(href("online"), { replace: true });
  };
  return (
    <div class="online-room stack">
      <div class="card">
        <Invitation path={gamePath(game.id, "/invitation")} code={game.code} />
      </div>
      <Terms game={game} side={hostSide(game)} />
      <div class="online-inline">
        <p class="online-waiting small muted" role="status">
          {t("online-waiting")}
        </p>
        <Button kind="quiet" small disabled={live.isBusy} onClick={cancel}>
          {t("online-cancel")}
        </Button>
      </div>
      <Problem error={live.failure.value} />
    </div>
  );
}

/** Opening a link takes no seat, or a messenger's preview would; this button does. */
export function GuestRoom({ live, game }: RoomProps): JSX.Element {
  const side = hostSide(game);
  const host = game.players[side];
  const join = (event: Event): void => {
    event.preventDefault();
    void live.join();
  };
  return (
    <form class="online-room card stack" onSubmit={join}>
      <div class="online-host">
        <span>
          <Disc color="black" />
          <Disc color="white" />
        </span>
        <h2>{t("online-invites", { name: host?.name || t("online-someone") })}</h2>
        {!host?.connected && <p class="small muted">{t("online-host-away")}</p>}
      </div>
      <Terms game={game} side={opposite(side)} />
      <NicknameField />
      <Button kind="primary" type="submit" disabled={live.isBusy}>
        {t(live.isBusy ? "online-joining" : "online-join")}
      </Button>
      <Problem error={live.failure.value} />
    </form>
  );
}

function Terms({ game, side }: { game: OnlineGame; side: Color }): JSX.Element {
  const { size, clock, start, scoring } = game;
  return (
    <ul class="online-terms cluster">
      <li class="chip">
        <Disc color={side} /> {t("online-you-play", { side: sideName(side) })}
      </li>
      <li class="chip">{ltr(sizeText(size))}</li>
      <li class="chip">
        <Icon name="clock" /> {clockText(clock)}
      </li>
      {game.dealt > 0 && <li class="chip">{t("play-even-start")}</li>}
      {start !== "standard" && <li class="chip">{t("online-mirrored")}</li>}
      {scoring !== "discs" && (
        <li class="chip">{t("online-scoring", { name: t(`play-scoring-${scoring}`) })}</li>
      )}
    </ul>
  );
}
