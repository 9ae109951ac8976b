import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { deletePlayer, forgetPlayer, rename, replaceSecret, useAccount } from "@/online/account";
import { NameSheet } from "@/online/NameSheet";
import { Problem } from "@/online/Problem";
import type { OwnPlayer } from "@/online/player";
import { QrCode, useLink } from "@/online/QrCode";
import { playerPath } from "@/online/requests";
import { Button, Empty, ErrorNote, type IconName, Note, Page, Row, Sheet, Spinner, toast } from "@/ui";
import { CopyField } from "@/ui/CopyField";
import { useWork } from "@/ui/useWork";
import { LapseNote } from "./LapseNote";
import { PlayedList, Ratings } from "./Profile";

/** What a player can do, by the names of their messages. */
const ERRANDS = {
  move: "link",
  rename: "edit",
  replace: "refresh",
  leave: "close",
  delete: "trash",
} satisfies Record<string, IconName>;
type Errand = keyof typeof ERRANDS;

/** The profile of this device's player, and what only they can do. */
export function AccountPage(): JSX.Element {
  const { player, standing, error, retry } = useAccount();
  const [errand, setErrand] = useState<Errand | "manage" | null>(null);
  if (player === undefined) return <Spinner />;
  if (!player) {
    return (
      <Page title={t("player-own")} back={href("online")}>
        <Empty icon="person" text={t("player-own.none")}>
          <Button kind="primary" href={href("online")}>
            {t("seek-anyone")}
          </Button>
          <Button href={href("online", "recover")}>{t("player-recover.have")}</Button>
        </Empty>
      </Page>
    );
  }
  const close = (): void => setErrand(null);
  const row = (name: Errand): JSX.Element => (
    <Row
      key={name}
      icon={ERRANDS[name]}
      title={t(`player-${name}`)}
      text={t(`player-${name}.row`)}
      onClick={() => setErrand(name)}
    />
  );
  const isKnown = typeof standing === "object";
  const manage = isKnown && (
    <Button kind="quiet" icon="settings" label={t("player-manage")} onClick={() => setErrand("manage")} />
  );
  return (
    <Page title={player.name} back={href("online")} actions={manage}>
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      {!standing && !error && <Spinner />}
      {typeof standing === "string" && <LapseNote player={player} lapse={standing} />}
      {standing === "barred" && <div class="rows">{row("leave")}</div>}
      {isKnown && (
        <>
          <Ratings profile={standing} />
          <div class="rows">{row("move")}</div>
          <PlayedList id={player.id} />
        </>
      )}
      <Sheet open={errand === "manage"} title={t("player-manage")} onClose={close}>
        <div class="rows">{(["rename", "replace", "leave", "delete"] as const).map(row)}</div>
      </Sheet>
      {errand && errand !== "manage" && <ErrandSheet key={errand} {...{ errand, player }} close={close} />}
    </Page>
  );
}

function ErrandSheet(props: { errand: Errand; player: OwnPlayer; close: () => void }): JSX.Element {
  const { errand, player, close } = props;
  const words = `player-${errand}`;
  const work = useWork();
  // Storage is read a moment later, and the dead code must not be shown meanwhile.
  const [renewed, setRenewed] = useState<OwnPlayer>();
  if (errand === "rename") {
    const onName = (name: string): Promise<void> => rename(player, name).then(close);
    return <NameSheet {...{ words, onName, close }} name={player.name} />;
  }
  if (errand === "move" || renewed) {
    return (
      <Sheet key="move" title={t("player-move")} onClose={close}>
        <Transfer player={renewed ?? player} />
      </Sheet>
    );
  }
  const confirm = async (): Promise<void> => {
    if (errand === "replace") return replaceSecret(player).then(setRenewed);
    const isStillHere = noteScreen();
    await (errand === "delete" ? deletePlayer(player) : forgetPlayer());
    toast(t(`${words}.done`, { name: player.name }));
    if (isStillHere()) navigate(href("online"), { replace: true });
  };
  const footer = (
    <>
      <Button onClick={close}>{t("app-cancel")}</Button>
      <Button kind="danger" disabled={work.isBusy} onClick={() => work.run(confirm)}>
        {t(`${words}.do`)}
      </Button>
    </>
  );
  return (
    <Sheet title={t(words)} onClose={close} footer={footer}>
      <p class="online-wraps">{t(`${words}.about`, { name: player.name })}</p>
      {errand === "leave" && <RecoveryCode player={player} />}
      <Problem error={work.error} />
    </Sheet>
  );
}

function Transfer({ player }: { player: OwnPlayer }): JSX.Element {
  const { value, error, retry } = useLink(playerPath(player.id, "/transfer"), player.token);
  return (
    <>
      {!value && (error ? <ErrorNote error={error} retry={retry} /> : <Spinner />)}
      {value && (
        <div class="online-ways">
          {value.url && <QrCode rows={value.qr} label={t("player-move.qr")} />}
          <p class="small">{t(value.url ? "player-move.scan" : "player-move.type")}</p>
        </div>
      )}
      <RecoveryCode player={player} />
      <Note tone="warn" icon="shield">
        {t("player-move.secret")}
      </Note>
    </>
  );
}

/** Two lines of three groups, to be read off and typed. */
function RecoveryCode({ player }: { player: OwnPlayer }): JSX.Element {
  const lines = player.token
    .toUpperCase()
    .replace(/(.{4})(.{4})(.{4})/g, "$1 $2 $3\n")
    .trim();
  return (
    <div class="online-recovery">
      <CopyField label={t("player-code")} value={lines} isLong />
    </div>
  );
}
