import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { forgetPlayer, type Lapse } from "@/online/account";
import type { OwnPlayer } from "@/online/player";
import { Button, Note } from "@/ui";

/** Why this device's player cannot play strangers here, and what can be done. */
export function LapseNote({ player, lapse }: { player: OwnPlayer; lapse: Lapse }): JSX.Element {
  const actions = lapse !== "barred" && (
    <>
      {lapse === "replaced" && (
        <Button kind="primary" small href={href("online", "recover")}>
          {t("player-lapse.enter")}
        </Button>
      )}
      <Button small onClick={forgetPlayer}>
        {t("player-lapse.afresh")}
      </Button>
    </>
  );
  return (
    <Note tone="warn" actions={actions}>
      <p role="alert">{t(`player-lapse.${lapse}`, { name: player.name })}</p>
    </Note>
  );
}
