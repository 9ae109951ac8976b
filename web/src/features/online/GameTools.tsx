import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OfferKind } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { showLegal, showStable } from "@/storage/preferences";
import { Button, Note, Sheet, Tool, Toolbar } from "@/ui";
import { SettingSwitch } from "@/ui/choices";
import { termsText } from "./describe";
import { Invitation } from "./Invitation";
import type { LiveGame, Shown } from "./live";

export function GameTools({
  live,
  game,
  view,
}: Pick<Shown, "game" | "view"> & { live: LiveGame }): JSX.Element {
  const [sheet, setSheet] = useState<"resign" | "invite" | "menu" | null>(null);
  const close = (): void => setSheet(null);
  const { you, offer, declined, watchers } = game;
  const isPlaying = you !== null && !game.result;
  const offering = (kind: OfferKind, isPossible = true): { disabled: boolean; onClick: () => void } => ({
    disabled:
      !isPossible || live.busy.value || offer !== null || (declined?.kind === kind && declined.by === you),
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
            <Tool icon="undo" {...offering("takeback", view.movers.includes(you))}>
              {t("online-takeback")}
            </Tool>
            <Tool icon="draw" {...offering("draw")}>
              {t("online-draw")}
            </Tool>
            <Tool icon="flag" disabled={live.busy.value} onClick={() => setSheet("resign")}>
              {t("online-resign")}
            </Tool>
          </>
        ) : (
          <Tool icon="plus" href={href("online")}>
            {t("play-new")}
          </Tool>
        )}
        <Tool icon="eye" onClick={() => setSheet("invite")}>
          {t("online-watchers", { count: watchers })}
        </Tool>
        <Tool icon="more" onClick={() => setSheet("menu")}>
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
        <Invitation game={game} />
      </Sheet>
      <Sheet open={sheet === "menu"} title={t("play-menu-title")} onClose={close}>
        <p class="muted">{termsText(game)}</p>
        <div class="rows">
          <SettingSwitch id="play-show-legal" setting={showLegal} />
          <SettingSwitch id="play-show-stable" setting={showStable} />
        </div>
        {!game.result && <Note icon="shield">{t("online-fair")}</Note>}
      </Sheet>
    </>
  );
}
