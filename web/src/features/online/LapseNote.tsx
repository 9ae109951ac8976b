import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { adopt, forgetPlayer, type Lapse } from "@/online/account";
import type { OwnPlayer } from "@/online/player";
import { Button, Note, toast } from "@/ui";

/** Why this device's player cannot play strangers here, and what can be done. */
export function LapseNote({ player, lapse }: { player: OwnPlayer; lapse: Lapse }): JSX.Element {
  // The secret may be the only copy, and still good on the server that made it.
  const startAfresh = async (): Promise<void> => {
    await forgetPlayer();
    toast(t("player-leave.done", { name: player.name }), { label: t("app-undo"), run: () => adopt(player) });
  };
  const actions = lapse !== "barred" && (
    <>
      {lapse === "replaced" && <EnterCode />}
      <Button small onClick={startAfresh}>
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

export function EnterCode(): JSX.Element {
  return (
    <Button kind="primary" small href={href("online", "recover")}>
      {t("player-lapse.enter")}
    </Button>
  );
}
