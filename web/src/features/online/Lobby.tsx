import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineGame } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { ask } from "@/online/requests";
import { gamesInPlay } from "@/online/seats";
import { Button, ErrorNote, Icon, Page, Row, Spinner } from "@/ui";
import { CodeForm } from "./CodeForm";
import { CreateSheet } from "./CreateSheet";
import { hostSide, nameOf, termsText } from "./describe";

const REFRESH_MS = 4000;

interface Lists {
  mine: OnlineGame[];
  open: OnlineGame[];
}

async function readLists(signal: AbortSignal): Promise<Lists> {
  const [mine, listed] = await Promise.all([
    gamesInPlay(signal),
    ask<{ games: OnlineGame[] }>("api/games", { signal }),
  ]);
  return { mine, open: listed.games.filter((game) => !mine.some(({ id }) => id === game.id)) };
}

export function Lobby(): JSX.Element {
  const [isCreating, setCreating] = useState(false);
  const { value, latest, error, retry } = useAsync(readLists, []);
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    if (!value && !error) return;
    setFailure(error);
    const timer = setInterval(() => document.hidden || retry(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [value, error]);
  return (
    <Page title={t("online-title")}>
      <div class="online-doors">
        <div class="card stack">
          <p>
            <b>{t("online-invite")}</b>
            <span class="online-line small muted">{t("online-title.about")}</span>
          </p>
          <Button kind="primary" icon="plus" onClick={() => setCreating(true)}>
            {t("online-new")}
          </Button>
        </div>
        <CodeForm />
      </div>
      {failure !== undefined && <ErrorNote error={failure} retry={retry} />}
      {!latest && failure === undefined && <Spinner />}
      {latest && latest.mine.length > 0 && <Games title={t("online-mine")}>{latest.mine.map(myRow)}</Games>}
      {latest && (
        <Games title={t("online-open")} empty={latest.open.length === 0 && t("online-open.empty")}>
          {latest.open.map(openRow)}
        </Games>
      )}
      {isCreating && <CreateSheet close={() => setCreating(false)} />}
    </Page>
  );
}

function Games(props: { title: string; empty?: string | false; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack">
      <h2>{props.title}</h2>
      {props.empty ? <p class="small muted">{props.empty}</p> : <div class="rows">{props.children}</div>}
    </section>
  );
}

function myRow(game: OnlineGame): JSX.Element {
  const opponent = game.players[opposite(game.you ?? "black")];
  const name = opponent?.name || t("online-friend");
  const title = opponent ? t("online-against", { name }) : t("online-unanswered");
  return gameRow(game, title, opponent && game.turn === game.you && t("play-your-turn"));
}

function openRow(game: OnlineGame): JSX.Element {
  const side = hostSide(game);
  const title = (
    <>
      <Disc color={side} /> <bdi>{nameOf(game, side)}</bdi>
    </>
  );
  return gameRow(game, title, t(game.players[side]?.connected ? "online-connected" : "online-away"));
}

function gameRow(game: OnlineGame, title: ComponentChildren, chip: string | false | null): JSX.Element {
  return (
    <Row key={game.id} href={href("online", game.id)} title={title} text={termsText(game)}>
      {chip && <span class="chip">{chip}</span>}
      <Icon name="forward" />
    </Row>
  );
}
