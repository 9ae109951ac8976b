import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineGame } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { useAccount } from "@/online/account";
import { gamesInPlay, REFRESH_MS } from "@/online/following";
import { ask } from "@/online/requests";
import { Button, ErrorNote, Icon, Page, Row, Spinner } from "@/ui";
import { CodeForm } from "./CodeForm";
import { CreateSheet } from "./CreateSheet";
import { hostSide, termsText } from "./describe";
import { PlayAnyone } from "./PlayAnyone";
import { Seated } from "./PlayerCounters";

interface Lists {
  mine: OnlineGame[];
  open: OnlineGame[];
  live: OnlineGame[];
}

async function readLists(signal: AbortSignal): Promise<Lists> {
  const list = (path: string): Promise<{ games: OnlineGame[] }> => ask(path, { signal });
  const [mine, open, live] = await Promise.all([gamesInPlay(signal), list("api/games"), list("api/live")]);
  const isOthers = (game: OnlineGame): boolean => !mine.some(({ id }) => id === game.id);
  return { mine, open: open.games.filter(isOthers), live: live.games.filter(isOthers) };
}

export function Lobby(): JSX.Element {
  const account = useAccount();
  const [isCreating, setCreating] = useState(false);
  // A game that the player began on another device has a seat here only once the account has told of it.
  const matched = typeof account.standing === "object" ? account.standing.game?.id : undefined;
  const { value, latest, error, retry } = useAsync(readLists, [matched]);
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    if (!value && !error) return;
    setFailure(error);
    const timer = setInterval(() => {
      if (document.hidden) return;
      retry();
      account.retry();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [value, error]);
  const doors = (
    <>
      <Button kind="quiet" icon="trophy" label={t("leaders-title")} href={href("online", "leaders")} />
      <Button small icon="person" href={href("online", "me")}>
        {t("player-own")}
      </Button>
    </>
  );
  return (
    <Page title={t("online-title")} actions={doors}>
      <PlayAnyone account={account} />
      <div class="online-doors">
        <div class="card stack">
          <p>
            <b>{t("online-invite")}</b>
            <span class="online-line small muted">{t("online-invite.about")}</span>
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
      {latest && latest.live.length > 0 && (
        <Games title={t("online-live")}>{latest.live.map((game) => liveRow(game, !!account.player))}</Games>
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
  const title = <Seated game={game} color={side} />;
  return gameRow(game, title, t(game.players[side]?.connected ? "online-connected" : "online-away"));
}

/** Someone who has no player is shown no ratings. */
function liveRow(live: OnlineGame, hasPlayer: boolean): JSX.Element {
  const game = { ...live, rated: live.rated && hasPlayer };
  const sides = (["black", "white"] as const).map((color) => (
    <span key={color} class="online-line">
      <Seated game={game} color={color} />
    </span>
  ));
  return gameRow(game, sides, t("online-live.watch"));
}

function gameRow(game: OnlineGame, title: ComponentChildren, chip: string | false | null): JSX.Element {
  return (
    <Row key={game.id} href={href("online", game.id)} title={title} text={termsText(game)}>
      {chip && <span class="chip">{chip}</span>}
      <Icon name="forward" />
    </Row>
  );
}
