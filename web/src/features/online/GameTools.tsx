import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OfferKind, OnlineGame } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Invitation } from "@/online/Invitation";
import { gamePath } from "@/online/requests";
import { showLegal, showStable } from "@/storage/preferences";
import { Button, Icon, Note, Row, Sheet, Tool, Toolbar } from "@/ui";
import { SettingSwitch } from "@/ui/choices";
import { occasionOf, termsText } from "./describe";
import type { LiveGame, Shown } from "./live";
import { Seated } from "./PlayerCounters";
import { hasMoved } from "./situation";

export function GameTools({ live, shown }: { live: LiveGame; shown: Shown }): JSX.Element {
  const { game } = shown;
  const [sheet, setSheet] = useState<"resign" | "invite" | "menu" | null>(null);
  const close = (): void => setSheet(null);
  const { you, offer, declined, watchers } = game;
  const isPlaying = you !== null && game.status === "playing";
  const offering = (kind: OfferKind, isPossible = true): { disabled: boolean; onClick: () => void } => ({
    disabled:
      !isPossible || live.isBusy || offer !== null || (declined?.kind === kind && declined.by === you),
    onClick: () => live.act({ action: "offer", kind }),
  });
  const resign = (): void => {
    close();
    void live.act({ action: "resign" });
  };
  return (
    <>
      <Toolbar>
        {isPlaying ? (
          <>
            {!game.rated && !game.event && (
              <Tool icon="undo" {...offering("takeback", hasMoved(shown, you))}>
                {t("online-takeback")}
              </Tool>
            )}
            <Tool icon="draw" {...offering("draw")}>
              {t("online-draw")}
            </Tool>
            {game.matched && !game.event && !hasMoved(shown, you) ? (
              <Tool icon="close" disabled={live.isBusy} onClick={() => live.act({ action: "cancel" })}>
                {t("online-call-off")}
              </Tool>
            ) : (
              <Tool icon="flag" disabled={live.isBusy} onClick={() => setSheet("resign")}>
                {t("online-resign")}
              </Tool>
            )}
          </>
        ) : (
          <Tool {...(occasionOf(game) ?? { icon: "plus", href: href("online"), children: t("play-new") })} />
        )}
        {!game.class && (
          <Tool
            key="invite"
            icon="eye"
            disabled={game.called_off !== null}
            onClick={() => setSheet("invite")}
          >
            {t("online-watchers", { count: watchers })}
          </Tool>
        )}
        <Tool key="menu" icon="more" onClick={() => setSheet("menu")}>
          {t("play-menu")}
        </Tool>
      </Toolbar>
      <Sheet
        open={sheet === "resign" && isPlaying}
        title={t("online-resign.question")}
        onClose={close}
        footer={
          <>
            <Button onClick={close}>{t("online-resign.no")}</Button>
            <Button kind="danger" icon="flag" onClick={resign}>
              {t("online-resign.yes")}
            </Button>
          </>
        }
      >
        <p>{t("online-resign.about")}</p>
      </Sheet>
      <Sheet open={sheet === "invite"} title={t("online-invite-watchers")} onClose={close}>
        <Invitation path={gamePath(game.id, "/invitation")} code={game.code} />
      </Sheet>
      <Sheet open={sheet === "menu"} title={t("play-menu-title")} onClose={close}>
        <p class="muted">{termsText(game)}</p>
        {game.matched && <Profiles game={game} />}
        <div class="rows">
          <SettingSwitch id="play-show-legal" setting={showLegal} />
          <SettingSwitch id="play-show-stable" setting={showStable} />
        </div>
        {!game.result && <Note icon="shield">{t(game.rated ? "online-fair.rated" : "online-fair")}</Note>}
      </Sheet>
    </>
  );
}

function Profiles({ game }: { game: OnlineGame }): JSX.Element {
  return (
    <div class="rows">
      {(["black", "white"] as const).map((color) => {
        const id = game.players[color]?.player?.id;
        return (
          id && (
            <Row key={id} href={href("online", "player", id)} title={<Seated game={game} color={color} />}>
              <Icon name="forward" />
            </Row>
          )
        );
      })}
    </div>
  );
}
