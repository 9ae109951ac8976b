import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EventChange, GameDecision, PairingReason, TableView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Row } from "@/ui";
import { ActionSheet } from "@/ui/ActionSheet";
import { Form, SelectField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";
import { changeEvent } from "./changing";
import type { Directed } from "./Desk";
import { nameOf } from "./words";

interface Props {
  event: Directed;
  round: number;
  /** Black at the board, or who has the bye. */
  player: number;
  close: () => void;
}

/** All that can be done with one pairing, and why it was made. */
export function TableSheet({ event, round, player, close }: Props): JSX.Element {
  const { id, kept, view } = event;
  const work = useWork(close);
  const tables = view.rounds[round - 1]?.tables ?? [];
  const index = tables.findIndex(({ black }) => black === player);
  const table = tables[index];
  const { reply } = useCall("events", { kind: "reasons", event: kept.event, round, player });
  const change = (made: EventChange): void => work.run(() => changeEvent(id, made));
  return (
    <ActionSheet
      title={table ? t("events-board", { board: index + 1 }) : nameOf(view, player)}
      work={work}
      close={close}
    >
      {table && <TableActions event={event} round={round} table={table} change={change} />}
      <h3>{t(table ? "events-why" : "events-why.bye")}</h3>
      <ul class="events-reasons small">
        {reply?.reasons.map(reasonText).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </ActionSheet>
  );
}

function TableActions(props: {
  event: Directed;
  round: number;
  table: TableView;
  change: (made: EventChange) => void;
}): JSX.Element {
  const { event, round, table, change } = props;
  const { black, white, score, moves } = table;
  const at = { round, black, white };
  const decide = (by: GameDecision): void =>
    change({ kind: "score", ...at, score: { black: 0, white: 0, ...score, by } });
  const wins = (kind: "time" | "forfeit"): JSX.Element[] =>
    (["black", "white"] as const).map((winner) => (
      <Row
        key={kind + winner}
        icon={kind === "time" ? "clock" : "flag"}
        title={t(`events-wins.${kind}`, { name: nameOf(event.view, table[winner]) })}
        onClick={() => decide({ kind, winner })}
      />
    ));
  const isLast = round === event.view.rounds.length;
  return (
    <>
      <div class="rows">
        {wins("time")}
        {wins("forfeit")}
        <Row
          icon="close"
          title={t("events-wins.nobody")}
          onClick={() => decide({ kind: "forfeit", winner: null })}
        />
        {score && (
          <Row
            icon="undo"
            title={t(event.kept.isOnline && isLast ? "events-replay" : "events-clear")}
            onClick={() => change({ kind: "score", ...at, score: null })}
          />
        )}
      </div>
      <div class="rows">
        {!score && isLast && (
          <Row
            icon="refresh"
            title={t("events-swap")}
            onClick={() => change({ kind: "seat", round, black: white, white: black })}
          />
        )}
        {!moves && (
          <Row icon="edit" title={t("events-sheet")} href={href("events", event.id, "sheet", round, black)} />
        )}
        {moves && (
          <Row
            icon="trash"
            title={t("events-sheet.remove")}
            onClick={() => change({ kind: "moves", ...at, moves: null })}
          />
        )}
      </div>
    </>
  );
}

function reasonText(reason: PairingReason): string {
  const id = `events-reason-${reason.kind}`;
  if (reason.kind === "colors") return t(id, { ...reason, color: sideName(reason.color) });
  return t(id, reason.kind === "lot" ? { seed: String(reason.seed) } : reason);
}

/** Seats any two players of the last round together. */
export function SeatSheet({
  event: { id, view },
  close,
}: {
  event: Directed;
  close: () => void;
}): JSX.Element {
  const round = view.rounds.length;
  const [chosen, setChosen] = useState({ black: "", white: "" });
  const work = useWork(close);
  const present = view.players
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ id, name }) => ({ value: String(id), label: name }));
  const isWhole = chosen.black !== "" && chosen.white !== "";
  const seat = (): void =>
    work.run(() =>
      changeEvent(id, {
        kind: "seat",
        round,
        black: Number(chosen.black),
        white: Number(chosen.white) || null,
      }),
    );
  const none = { value: "", label: "" };
  return (
    <ActionSheet
      title={t("events-seat")}
      work={work}
      action={{ label: t("events-seat.do"), disabled: !isWhole, run: seat }}
      close={close}
    >
      <Form onSubmit={() => isWhole && seat()}>
        <SelectField
          label={sideName("black")}
          wide
          value={chosen.black}
          options={[none, ...present]}
          onChange={(black) => setChosen({ ...chosen, black })}
        />
        <SelectField
          label={sideName("white")}
          wide
          value={chosen.white}
          options={[none, ...present, { value: "bye", label: t("events-seat.bye") }]}
          onChange={(white) => setChosen({ ...chosen, white })}
        />
      </Form>
      <p class="small muted">{t("events-seat.about")}</p>
    </ActionSheet>
  );
}
