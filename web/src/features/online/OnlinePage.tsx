import "./online.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { Button, Empty, Note, Page, Spinner } from "@/ui";
import { GameScreen } from "./GameScreen";
import { Lobby } from "./Lobby";
import { LiveGame } from "./live";
import { GuestRoom, HostRoom } from "./WaitingRoom";

export default function OnlinePage({ parts: [id] }: PageProps): JSX.Element {
  return id ? <Game key={id} id={id} /> : <Lobby />;
}

function Game({ id }: { id: string }): JSX.Element {
  const live = useMemo(() => new LiveGame(id), [id]);
  useEffect(() => live.follow(), [live]);
  const [link, shown] = [live.link.value, live.shown.value];
  if (link === "gone") {
    return (
      <Page title={t("online-gone")} back={href("online")}>
        <Empty icon="clock" text={t("online-gone.about")}>
          <Button kind="primary" href={href("online")}>
            {t("online-new")}
          </Button>
        </Empty>
      </Page>
    );
  }
  if (shown && shown.game.status !== "waiting") return <GameScreen live={live} {...shown} />;
  const title = shown ? t(shown.game.you ? "online-invite" : "online-invited") : t("online-title");
  const Room = shown?.game.you ? HostRoom : GuestRoom;
  return (
    <Page title={title} back={href("online")}>
      {link === "down" && (
        <Note tone="warn" icon="offline">
          <p role="alert">{t("online-reconnecting")}</p>
        </Note>
      )}
      {shown ? <Room live={live} game={shown.game} /> : <Spinner />}
    </Page>
  );
}
