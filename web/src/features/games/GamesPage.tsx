import "./games.css";
import type { JSX } from "preact";
import { href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { games } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Button, Empty, Page, Spinner } from "@/ui";
import { Library } from "./Library";
import { Replay } from "./Replay";

export default function GamesPage({ parts: [id], query }: PageProps): JSX.Element {
  return id ? <Saved key={id} id={id} query={query} /> : <Library />;
}

function Saved({ id, query }: { id: string; query: URLSearchParams }): JSX.Element {
  const { value: game, loading } = useStored(games, () => games.get(id), [id]);
  if (loading) return <Spinner />;
  if (game) return <Replay game={game} query={query} isSaved />;
  return (
    <Page title={t("games-missing")} back={href("games")}>
      <Empty icon="search" text={t("games-missing.about")}>
        <Button href={href("games")}>{t("nav-games")}</Button>
      </Empty>
    </Page>
  );
}
