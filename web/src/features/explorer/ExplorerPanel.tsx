import "./explorer.css";
import "@/records/row.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { host } from "@/api/host";
import { fetchJson } from "@/api/http";
import type { Explored, ExploredGame, ExploredTally, Square } from "@/api/types";
import { useAsync } from "@/api/useCall";
import type { SlotProps } from "@/app/features";
import { gameQuery } from "@/app/router";
import { t } from "@/i18n";
import { list, number, percent, sideName } from "@/i18n/format";
import { occasionText, resultText, titleOf } from "@/records/describe";
import { gameLink } from "@/records/link";
import { fromRecord } from "@/records/record";
import { Score } from "@/records/Score";
import { Button, ErrorNote, Ltr, Spinner } from "@/ui";
import { Filters, filterQuery } from "./Filters";

const GAMES_SHOWN = 5;
/** A narrower part of a bar has no room for its figure. */
const LABELLED_SHARE = 0.2;

export default function ExplorerPanel({ game, onMove }: SlotProps["analysis-panel"]): JSX.Element {
  const narrowed = filterQuery();
  const position = [gameQuery(game), narrowed].filter(Boolean).join("&");
  const [paging, setPaging] = useState({ position, skip: 0 });
  const skip = paging.position === position ? paging.skip : 0;
  const address = `api/explorer${position}&skip=${skip}&games=${GAMES_SHOWN}`;
  const { latest, error, retry } = useAsync(
    async (signal) =>
      host.value.explorer && { position, ...(await fetchJson<Explored>(address, { signal })) },
    [address, host.value.explorer],
  );
  // The last answer stays while the next is fetched, so that the panel does not jump.
  const isStale = Boolean(latest && latest.position !== position);
  // The fields stay through a failed request, which they may have caused.
  const hasArchive = useRef(false);
  if (latest) hasArchive.current = latest.archive > 0;
  const turn = (by: number) => () => setPaging({ position, skip: skip + by * GAMES_SHOWN });
  return (
    <section class="explorer card stack" aria-label={t("explorer-title")} aria-busy={isStale}>
      <div class="explorer-line">
        <h2>{t("explorer-title")}</h2>
        {latest && latest.archive > 0 && (
          <span class="chip">{t("explorer-games", { count: latest.tally.games })}</span>
        )}
      </div>
      {hasArchive.current && <Filters players={latest ? latest.players : []} />}
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      {latest === undefined && error === undefined && <Spinner />}
      {(latest === false || latest?.archive === 0) && <NoArchive retry={retry} />}
      {latest && latest.archive > 0 && latest.tally.games === 0 && (
        <p class="small muted">
          {narrowed ? t("explorer-filter.none") : t("explorer-unknown", { count: latest.archive })}
        </p>
      )}
      {latest && latest.moves.length > 0 && (
        <Moves explored={latest} onMove={(square) => isStale || onMove(square)} />
      )}
      {latest && latest.games.length > 0 && <ul class="explorer-list">{latest.games.map(gameRow)}</ul>}
      {latest && latest.tally.games > GAMES_SHOWN && (
        <div class="explorer-line">
          <Button small icon="back" label={t("explorer-newer")} disabled={skip === 0} onClick={turn(-1)} />
          <span class="small muted">
            {t("explorer-range", { first: skip + 1, last: Math.min(skip + GAMES_SHOWN, latest.tally.games) })}
          </span>
          <Button
            small
            icon="forward"
            label={t("explorer-older")}
            disabled={skip + GAMES_SHOWN >= latest.tally.games}
            onClick={turn(1)}
          />
        </div>
      )}
    </section>
  );
}

function NoArchive({ retry }: { retry: () => void }): JSX.Element {
  return (
    <>
      <p class="small">{t(host.value.explorer ? "explorer-empty" : "explorer-empty.site")}</p>
      <p class="small muted">{t("explorer-empty.how")}</p>
      <code class="explorer-command small" dir="ltr">
        gusheh import wthor/
      </code>
      {host.value.explorer && (
        <Button small icon="refresh" onClick={retry}>
          {t("explorer-empty.again")}
        </Button>
      )}
    </>
  );
}

function Moves({ explored, onMove }: { explored: Explored; onMove: (square: Square) => void }): JSX.Element {
  return (
    <div>
      <div class="explorer-move explorer-legend muted" aria-hidden="true">
        <span>{t("explorer-column.move")}</span>
        <span>{t("explorer-column.games")}</span>
        <span>{t("explorer-column.results", { black: sideName("black"), white: sideName("white") })}</span>
      </div>
      {explored.moves.map(({ square, mirrors, tally }) => (
        <button
          key={square}
          type="button"
          class="explorer-move"
          aria-label={t("explorer-move", {
            ...tally,
            square,
            first: sideName("black"),
            second: sideName("white"),
          })}
          title={mirrors.length > 0 ? t("explorer-mirrors", { squares: list(mirrors) }) : undefined}
          onClick={() => onMove(square)}
        >
          <b>
            <Ltr>{square}</Ltr>
          </b>
          <span class="explorer-count">
            {number(tally.games)} <small class="muted">{percent(tally.games / explored.tally.games)}</small>
          </span>
          <Results tally={tally} />
        </button>
      ))}
    </div>
  );
}

function Results({ tally }: { tally: ExploredTally }): JSX.Element {
  const decided = tally.black + tally.draws + tally.white;
  return (
    <span class="explorer-bar">
      {(["black", "draws", "white"] as const).map((part) => (
        <span key={part} data-part={part} style={{ flexGrow: tally[part] }}>
          {tally[part] / decided >= LABELLED_SHARE && percent(tally[part] / decided)}
        </span>
      ))}
    </span>
  );
}

function gameRow({ id, ply, record }: ExploredGame): JSX.Element {
  const game = fromRecord(record, "");
  return (
    <li key={id} class="games-row">
      <a class="row" href={gameLink(record, ply)}>
        <span class="row-words">
          <span>{titleOf(game)}</span>
          <small>
            {game.result?.score ? <Score game={game} /> : `${resultText(game)}.`}{" "}
            {(game.event || game.date) && occasionText(game)}
          </small>
        </span>
      </a>
    </li>
  );
}
