import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EventChange } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { Button, Empty, ErrorNote, Note, Row } from "@/ui";
import { ActionSheet, Confirm } from "@/ui/ActionSheet";
import { useWork } from "@/ui/useWork";
import { changeEvent } from "./changing";
import type { Directed } from "./Desk";
import { RoundStepper } from "./Pairings";
import { ScoreRow } from "./ScoreRow";
import { SeatSheet, TableSheet } from "./TableSheet";
import { nameOf, roundName } from "./words";

export function RoundsTab({ event, wanted }: { event: Directed; wanted: number }): JSX.Element {
  const { id, view } = event;
  const last = view.rounds.length;
  const number = view.rounds[wanted - 1] ? wanted : last;
  const round = view.rounds[number - 1];
  const [sheet, setSheet] = useState<"undo" | "final" | "seat" | number | null>(null);
  const close = (): void => setSheet(null);
  const show = (...round: number[]): void =>
    navigate(href("events", id, "rounds", ...round), { replace: true });
  const work = useWork(close);
  const change = (made: EventChange): void =>
    work.run(async () => {
      const isStillHere = noteScreen();
      await changeEvent(id, made);
      if (!isStillHere()) return;
      show();
      scrollTo(0, 0);
    });
  const pair = (
    <Button kind="primary" disabled={work.isBusy} onClick={() => change({ kind: "pair", round: last + 1 })}>
      {t("events-pair", { round: last + 1 })}
    </Button>
  );
  const refusal = work.error !== undefined && sheet !== "final" && <ErrorNote error={work.error} />;
  if (!round) {
    return (
      <>
        <Empty
          icon="events"
          text={t("events-pair.about", { count: view.players.filter((one) => !one.withdrawn).length })}
        >
          {pair}
        </Empty>
        {refusal}
      </>
    );
  }

  const open = round.tables.filter(({ score }) => !score).length;
  const isLast = number === last;
  const addFinal = (for_third: boolean): void => change({ kind: "final", round: last + 1, for_third });
  return (
    <>
      <RoundStepper view={view} round={number} onChange={show} />
      {round.follows_correction && isLast && open === round.tables.length && (
        <Note tone="warn">{t("events-corrected")}</Note>
      )}
      <ol class="rows">
        {round.tables.map((table, index) => (
          <ScoreRow
            key={`${number} ${table.black} ${table.white}`}
            event={event}
            round={number}
            board={index + 1}
            table={table}
            onMenu={() => setSheet(table.black)}
          />
        ))}
        {round.byes.map((player) => (
          <li key={player}>
            <Row title={<bdi>{nameOf(view, player)}</bdi>} onClick={() => setSheet(player)}>
              <span class="chip">{t("events-bye")}</span>
            </Row>
          </li>
        ))}
      </ol>
      <p class="small muted" role="status">
        {t("events-open", { count: open })}
      </p>
      {refusal}
      {isLast && !view.is_fully_paired && pair}
      {isLast && view.is_fully_paired && open === 0 && (
        <Button kind="primary" icon="trophy" href={href("events", id, "standings")}>
          {t("events-to-standings")}
        </Button>
      )}
      <div class="rows">
        <Row
          icon="print"
          href={href("events", id, "print", "pairings", number)}
          title={t("events-print-round")}
        />
        {isLast && <Row icon="edit" title={t("events-seat")} onClick={() => setSheet("seat")} />}
        {isLast && (
          <Row
            icon="trophy"
            title={t(round.is_final ? "events-add-final.again" : "events-add-final")}
            onClick={() => setSheet("final")}
          />
        )}
        {isLast && <Row icon="undo" title={t("events-unpair")} onClick={() => setSheet("undo")} />}
      </div>
      {typeof sheet === "number" && <TableSheet event={event} round={number} player={sheet} close={close} />}
      {sheet === "seat" && <SeatSheet event={event} close={close} />}
      {sheet === "final" && (
        <ActionSheet title={t("events-add-final")} work={work} close={close}>
          <p class="small muted">{t("events-add-final.about")}</p>
          <div class="rows">
            <Row title={t("events-add-final.first")} onClick={() => addFinal(false)} />
            {(!round.is_final || round.tables.length > 1) && (
              <Row title={t("events-add-final.third")} onClick={() => addFinal(true)} />
            )}
          </div>
        </ActionSheet>
      )}
      {sheet === "undo" && (
        <Confirm
          title={t("events-unpair")}
          text={t("events-unpair.about", {
            round: roundName(view, number),
            count: round.tables.length - open,
          })}
          action={() => changeEvent(id, { kind: "unpair", round: number })}
          close={close}
        />
      )}
    </>
  );
}
