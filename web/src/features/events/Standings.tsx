import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EventView, Standing, StandingTerm } from "@/api/types";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Segmented, Sheet } from "@/ui";
import { nameOf, stageOf } from "./words";

export function Standings({ view, mine }: { view: EventView; mine?: number }): JSX.Element {
  const [isCross, setCross] = useState(false);
  const [opened, setOpened] = useState<number | null>(null);
  const row = view.standings.find(({ id }) => id === opened);
  return (
    <>
      <div class="cluster events-bar">
        <h2>{stageOf(view)}</h2>
        <Segmented
          label={t("events-form")}
          hideLabel
          value={isCross}
          options={[false, true].map((value) => ({
            value,
            label: t(value ? "events-form.cross" : "events-form.list"),
          }))}
          onChange={setCross}
        />
      </div>
      <section class="events-scroll" aria-label={t("events-tab.standings")}>
        <StandingsTable view={view} isCross={isCross} mine={mine} onOpen={setOpened} />
      </section>
      <p class="small muted">{t(isCross ? "events-form.cross-key" : "events-form.list-key")}</p>
      {row && <QuotientSheet view={view} row={row} close={() => setOpened(null)} />}
    </>
  );
}

interface TableProps {
  view: EventView;
  /** With a column for each round. */
  isCross?: boolean;
  rows?: Standing[];
  mine?: number;
  onOpen?: (player: number) => void;
}

export function StandingsTable({
  view,
  isCross,
  rows = view.standings,
  mine,
  onOpen,
}: TableProps): JSX.Element {
  const rounds = isCross ? (view.standings[0]?.terms ?? []).map((_, index) => index + 1) : [];
  // Shared places would not say whom a player met, so a crosstable numbers its lines.
  const lines = new Map(view.standings.map(({ id }, index) => [id, index + 1]));
  const left = new Set(view.players.flatMap(({ id, withdrawn }) => (withdrawn ? id : [])));
  const finals = view.rounds.find(({ is_final }) => is_final)?.tables.length;
  return (
    <table class="events-grid">
      {finals && <caption>{t("events-by-final", { count: 2 * finals })}</caption>}
      <thead>
        <tr>
          <th scope="col">{t(isCross ? "events-column.line" : "events-column.place")}</th>
          <th scope="col" class="events-name">
            {t("events-column.name")}
          </th>
          {rounds.map((round) => (
            <th key={round} scope="col">
              {number(round)}
            </th>
          ))}
          <th scope="col">{t("events-column.points")}</th>
          <th scope="col">{t("events-column.brightwell")}</th>
          <th scope="col">{t("events-column.discs")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} aria-current={row.id === mine || undefined}>
            <td>{number(isCross ? (lines.get(row.id) ?? 0) : row.place)}</td>
            <th scope="row" class="events-name">
              <bdi>{row.name}</bdi>{" "}
              {left.has(row.id) && <small class="muted">{t("events-withdrawn.short")}</small>}
            </th>
            {isCross &&
              row.terms.map((term, index) => (
                <CrossCell key={index} term={term} line={lines.get(term.opponent ?? 0)} />
              ))}
            <td>
              <b>{number(row.points)}</b>
            </td>
            <td>
              {onOpen ? (
                <button
                  type="button"
                  class="events-quotient"
                  aria-label={t("events-quotient.of", { name: row.name, value: row.brightwell })}
                  onClick={() => onOpen(row.id)}
                >
                  {number(row.brightwell)}
                </button>
              ) : (
                number(row.brightwell)
              )}
            </td>
            <td>{number(row.discs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function CrossCell({ term, line }: { term: StandingTerm; line?: number }): JSX.Element {
  if (!term.color || !line)
    return <td class="events-cross muted">{term.kind === "bye" ? t("events-bye") : "–"}</td>;
  const isPlaying = term.kind === "playing";
  return (
    <td class="events-cross" data-points={isPlaying ? undefined : term.points}>
      <b>{isPlaying ? "…" : number(term.discs)}</b>
      <small>
        <Disc color={term.color} /> {number(line)}
      </small>
    </td>
  );
}

function QuotientSheet({
  view,
  row,
  close,
}: {
  view: EventView;
  row: Standing;
  close: () => void;
}): JSX.Element {
  const constant = view.settings.brightwell;
  const sum = (term: StandingTerm): string =>
    `${number(term.counted_discs)} + ${number(constant)} × ${number(term.counted_points)} = ${number(term.value)}`;
  return (
    <Sheet title={t("events-quotient.of", { name: row.name, value: row.brightwell })} onClose={close}>
      <p class="small muted">{t("events-quotient", { constant, half: view.discs.squares / 2 })}</p>
      <ol class="rows">
        {row.terms.map((term, index) => (
          <li key={index} class="row events-term">
            <b class="events-index">{number(index + 1)}</b>
            <span class="row-words small">
              {t(`events-term.${term.kind}`, { name: nameOf(view, term.opponent) })}
            </span>
            {term.kind !== "playing" && <bdi dir="ltr">{sum(term)}</bdi>}
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
