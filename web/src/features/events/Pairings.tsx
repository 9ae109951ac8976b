import type { JSX } from "preact";
import type { Color, EventView, HostedEvent, TableView } from "@/api/types";
import { href } from "@/app/router";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Button } from "@/ui";
import { decisionText, nameOf, roundName } from "./words";

export function RoundStepper(props: {
  view: EventView;
  round: number;
  onChange: (round: number) => void;
}): JSX.Element {
  const { view, round, onChange } = props;
  const total = view.rounds[round - 1]?.is_final ? null : view.planned_rounds;
  return (
    <div class="events-stepper">
      <Button
        kind="quiet"
        icon="back"
        repeats
        label={t("events-earlier")}
        disabled={round <= 1}
        onClick={() => onChange(round - 1)}
      />
      <h2 aria-live="polite">{total ? t("events-round.of", { round, total }) : roundName(view, round)}</h2>
      <Button
        kind="quiet"
        icon="forward"
        repeats
        label={t("events-later")}
        disabled={round >= view.rounds.length}
        onClick={() => onChange(round + 1)}
      />
    </div>
  );
}

/** What is unusual about a pairing, and the way to its game on the server. */
export function TableTags({
  table,
  round,
  hosted,
}: {
  table: TableView;
  round: number;
  hosted?: HostedEvent;
}): JSX.Element {
  const board = hosted?.boards.find((one) => one.round === round && one.black === table.black);
  const tags = [
    decisionText(table.score),
    table.is_rematch && t("events-rematch"),
    hosted?.play && !board && !table.score && t("events-not-online"),
    table.moves && !board && t("events-has-sheet"),
  ];
  return (
    <div class="cluster events-tags">
      {tags.map(
        (tag) =>
          tag && (
            <span key={tag} class="chip">
              {tag}
            </span>
          ),
      )}
      {board && (
        <a class="chip" href={href("online", board.game)}>
          {t(board.is_over ? "events-game.over" : "events-game")}
        </a>
      )}
    </div>
  );
}

/** A round, to read. */
export function Pairings({
  view,
  round,
  hosted,
}: {
  view: EventView;
  round: number;
  hosted?: HostedEvent;
}): JSX.Element {
  const { tables = [], byes = [] } = view.rounds[round - 1] ?? {};
  const side = (table: TableView, color: Color): JSX.Element => (
    <p
      class="events-side"
      data-won={table.score ? table.score[color] > table.score[opposite(color)] : undefined}
    >
      <Disc color={color} />
      <bdi>{nameOf(view, table[color])}</bdi>
      <b>{table.score && number(table.score[color])}</b>
    </p>
  );
  return (
    <ol class="rows">
      {tables.map((table, index) => (
        <li key={table.black} class="events-table">
          <b class="events-index">{number(index + 1)}</b>
          <div>
            {side(table, "black")}
            {side(table, "white")}
            <TableTags table={table} round={round} hosted={hosted} />
          </div>
        </li>
      ))}
      {byes.map((player) => (
        <li key={player} class="row">
          <bdi class="row-words">{nameOf(view, player)}</bdi>
          <span class="chip">{t("events-bye")}</span>
        </li>
      ))}
    </ol>
  );
}
