import "./online.css";
import "./players.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useAsync } from "@/api/useCall";
import { href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { savedId } from "@/online/seats";
import { games } from "@/storage/games";
import { Button, Empty, Page, Spinner } from "@/ui";
import { AccountPage } from "./AccountPage";
import { Alert } from "./GameNotes";
import { GameScreen } from "./GameScreen";
import { LeadersPage } from "./LeadersPage";
import { Lobby } from "./Lobby";
import { LiveGame } from "./live";
import { PlayerPage } from "./Profile";
import { RecoveryPage } from "./RecoveryPage";
import { GuestRoom, HostRoom } from "./WaitingRoom";

export default function OnlinePage({ parts: [first, second] }: PageProps): JSX.Element {
  if (!first) return <Lobby />;
  if (first === "leaders") return <LeadersPage />;
  if (first === "player" && second) return <PlayerPage key={second} id={second} />;
  if (first === "recover" || (first === "me" && second))
    return <RecoveryPage key={second} scanned={second} />;
  return first === "me" ? <AccountPage /> : <Game key={first} id={first} />;
}

function Game({ id }: { id: string }): JSX.Element {
  const live = useMemo(() => new LiveGame(id), [id]);
  useEffect(() => live.follow(), [live]);
  const [link, shown] = [live.link.value, live.shown.value];
  if (link === "gone") return <Gone id={id} wasPlayed={!!shown && shown.game.status !== "waiting"} />;
  if (shown && shown.game.status !== "waiting") return <GameScreen live={live} shown={shown} />;
  const title = shown ? t(shown.game.you ? "online-invite" : "online-invited") : t("online-title");
  const Room = shown?.game.you ? HostRoom : GuestRoom;
  return (
    <Page title={title} back={href("online")}>
      {link === "down" && <Alert icon="offline">{t("online-cut")}</Alert>}
      {shown ? <Room live={live} game={shown.game} /> : <Spinner />}
    </Page>
  );
}

function Gone({ id, wasPlayed }: { id: string; wasPlayed: boolean }): JSX.Element {
  const { value: isKept } = useAsync(async () => (await games.get(savedId(id))) !== undefined, []);
  if (isKept === undefined) return <Spinner />;
  return (
    <Page title={t("online-gone")} back={href("online")}>
      <Empty icon="clock" text={t(wasPlayed || isKept ? "online-gone.lost" : "online-gone.about")}>
        <Button kind="primary" href={href("online")}>
          {t("online-new")}
        </Button>
      </Empty>
    </Page>
  );
}
