import "./games.css";
import type { JSX } from "preact";
import { ApiError, call } from "@/api/call";
import { useAsync } from "@/api/useCall";
import { href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { linkFault, readLink } from "@/records/link";
import { fromRecord } from "@/records/record";
import type { SavedGame } from "@/storage/games";
import { Button, Empty, ErrorNote, Page, Spinner } from "@/ui";
import { Replay } from "./Replay";

/** The game in a link. It joins My games only when asked to. */
export default function LinkedGame({ query }: PageProps): JSX.Element {
  const fault = linkFault(query);
  const { value, error, retry } = useAsync(async (signal) => fault ?? open(query, signal), [String(query)]);
  if (typeof value === "object") return <Replay key={value.id} game={value} query={query} />;
  if (!value && !error) return <Spinner />;
  const isDamaged = error instanceof ApiError && ["bad-game", "bad-request"].includes(error.code);
  return (
    <Page title={t("games-bad-link")} back={href("games")}>
      {fault || isDamaged ? (
        <Empty icon="link" text={t(`games-bad-link.${fault ?? "damaged"}`)}>
          <Button href={href("games")}>{t("nav-games")}</Button>
        </Empty>
      ) : (
        <ErrorNote error={error} retry={retry} />
      )}
    </Page>
  );
}

async function open(query: URLSearchParams, signal: AbortSignal): Promise<SavedGame> {
  const record = readLink(query);
  const { game, position, outcome } = await call("play", { kind: "view", game: record.game }, signal);
  const onBoard = outcome && {
    winner: outcome.winner,
    reason: "board" as const,
    score: outcome.scores.official,
  };
  return fromRecord({ ...record, game, result: record.result ?? onBoard }, position);
}
