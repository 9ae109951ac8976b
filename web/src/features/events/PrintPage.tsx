import "@/ui/printed.css";
import "./print.css";
import type { JSX } from "preact";
import type { EventView, TableView } from "@/api/types";
import { href, navigate } from "@/app/router";
import { Disc } from "@/board/Disc";
import { COLUMNS, isMiddle } from "@/board/geometry";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Button, Page } from "@/ui";
import { SelectField } from "@/ui/Form";
import { PairingsTable } from "./PairingsTable";
import { StandingsTable } from "./Standings";
import { aboutEvent, nameOf, roundName, stageOf, titleOf } from "./words";

const PAPERS = ["pairings", "sheets", "blank", "standings", "cross"];
const SHEETS_ON_A_PAGE = 4;
/** With more rounds, a crosstable needs the page's long side. */
const UPRIGHT_ROUNDS = 11;

/** What will be printed, on A4. */
export function PrintPage({
  id,
  view,
  parts: [wanted = "", given],
}: {
  id: string;
  view: EventView;
  parts: string[];
}): JSX.Element {
  const round = view.rounds[Number(given) - 1] ? Number(given) : view.rounds.length;
  const papers = round > 0 ? PAPERS : ["blank", "standings"];
  const paper = papers.includes(wanted) ? wanted : (papers[0] ?? "");
  const choose = (next: string): void =>
    navigate(href("events", id, "print", next, round), { replace: true });
  const isSheets = paper === "sheets" || paper === "blank";
  const tables = paper === "sheets" ? (view.rounds[round - 1]?.tables ?? []) : [];
  const sheets = Math.max(1, Math.ceil(tables.length / SHEETS_ON_A_PAGE)) * SHEETS_ON_A_PAGE;
  const rounds = view.standings[0]?.terms.length ?? 0;
  return (
    <Page title={t("events-print")} back={href("events", id)}>
      <div class="form events-print-choice">
        <SelectField
          label={t("events-paper")}
          value={paper}
          options={papers.map((value) => ({ value, label: t(`events-paper.${value}`) }))}
          onChange={choose}
        />
        <Button kind="primary" onClick={() => print()}>
          {t("events-print")}
        </Button>
      </div>
      <section
        class="printed events-paper"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so a keyboard must reach it
        tabIndex={0}
        aria-label={t(`events-paper.${paper}`)}
        data-wide={paper === "cross" && rounds > UPRIGHT_ROUNDS}
      >
        {!isSheets && (
          <header>
            <h2>{titleOf(view)}</h2>
            <b>{paper === "pairings" ? roundName(view, round) : stageOf(view)}</b>
            <p>{aboutEvent(view)}</p>
          </header>
        )}
        {paper === "pairings" && <PairingsTable view={view} round={round} />}
        {(paper === "standings" || paper === "cross") && (
          <StandingsTable view={view} isCross={paper === "cross"} />
        )}
        {paper === "cross" && <p class="small">{t("events-form.cross-key")}</p>}
        {isSheets && (
          <div class="events-sheets">
            {Array.from({ length: sheets }, (_, index) => (
              <ScoreSheet key={index} view={view} round={round} board={index + 1} table={tables[index]} />
            ))}
          </div>
        )}
      </section>
    </Page>
  );
}

function ScoreSheet({
  view,
  round,
  board,
  table,
}: {
  view: EventView;
  round: number;
  board: number;
  table?: TableView;
}): JSX.Element {
  const { size } = view.settings;
  const lanes = Array.from({ length: size }, (_, index) => index);
  const blank = (label: string, value = ""): JSX.Element => (
    <span class="events-blank">
      <small>{label}</small> <bdi>{value}</bdi>
    </span>
  );
  return (
    <div class="events-score-sheet">
      <b>{titleOf(view)}</b>
      <p>
        {blank(
          t("events-column.round"),
          table && (view.rounds[round - 1]?.is_final ? roundName(view, round) : number(round)),
        )}
        {blank(t("events-column.board"), table && number(board))}
      </p>
      {(["black", "white"] as const).map((color) => (
        <p key={color}>
          <Disc color={color} />
          {blank("", table && nameOf(view, table[color]))}
          {blank(t("events-column.discs"))}
        </p>
      ))}
      <div class="events-squares" dir="ltr" style={{ "--width": size }}>
        {["", ...COLUMNS.slice(0, size)].map((letter) => (
          <small key={letter}>{letter}</small>
        ))}
        {lanes.flatMap((y) => [
          <small key={y}>{y + 1}</small>,
          ...lanes.map((x) => (
            <span key={`${x} ${y}`}>
              {isMiddle({ x, y }, size) && <Disc color={x === y ? "white" : "black"} />}
            </span>
          )),
        ])}
      </div>
      <p>{blank(t("events-signatures"))}</p>
    </div>
  );
}
