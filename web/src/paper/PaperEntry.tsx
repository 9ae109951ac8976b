import "./paper.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CheckedSheet, Size, Square } from "@/api/types";
import { useCall } from "@/api/useCall";
import { Board, type Mark } from "@/board/Board";
import { BoardLayout } from "@/board/BoardLayout";
import { sideToMove } from "@/board/geometry";
import { explainRefusal } from "@/board/refusal";
import { t } from "@/i18n";
import { ltr, number, sideName, sizeText } from "@/i18n/format";
import { Button, ErrorNote, Note, Segmented, Spinner, Tool, Toolbar, toast } from "@/ui";
import { copiedSheet, type Draft, type KeptDraft } from "./draft";
import { NumberGrid } from "./NumberGrid";
import { RepairSheet, scoreWords } from "./RepairSheet";

/** The grid's boxes hold two digits. */
const LAST_NUMBER = 99;

interface Props {
  title: string;
  draft: KeptDraft;
  /** What stands beside the sheet in place of the choice of board. */
  about?: ComponentChildren;
  onSave: (checked: CheckedSheet) => void;
}

/** A screen on which a game is copied from paper, by taps or by its numbers. */
export function PaperEntry({ title, draft, about, onSave }: Props): JSX.Element {
  const { now } = draft;
  const { reply, latest, error, retry } = useCall("records", { kind: "paper", sheet: copiedSheet(now) });
  // A score that does not fit must not take the moves off the screen.
  const moves = useCall(
    "records",
    error ? { kind: "paper", sheet: { ...copiedSheet(now), score: null } } : null,
  );
  const checked = moves.reply ?? latest;
  const start = useCall(
    "play",
    checked ? { kind: "frames", game: { ...checked.record.game, moves: "" } } : null,
  );
  const [isChecking, setChecking] = useState(false);
  const first = start.latest?.frames[0]?.position;
  if (!checked || !first) return moves.error ? <ErrorNote error={error} retry={retry} /> : <Spinner />;

  const isEmpty = now.entries.length === 0;
  const clear = (): void => {
    draft.clear();
    toast(t("paper-cleared"), { label: t("app-undo"), run: () => draft.change(now) });
  };
  const board = now.byNumbers ? (
    <NumberGrid draft={draft} start={first} faulty={faultySquares(now, checked)} />
  ) : (
    <TapBoard draft={draft} checked={checked} />
  );
  return (
    <BoardLayout title={title} fitted board={board}>
      <div class="paper-side">
        {about ?? (isEmpty && <SizeChoice draft={draft} />)}
        {error !== undefined && <ErrorNote error={error} retry={retry} />}
        {error === undefined && <Status draft={now} checked={checked} check={() => setChecking(true)} />}
      </div>
      <Toolbar>
        <Tool
          icon={now.byNumbers ? "board" : "grid"}
          onClick={() => draft.change({ byNumbers: !now.byNumbers })}
        >
          {t(now.byNumbers ? "paper-by.taps" : "paper-by.numbers")}
        </Tool>
        <Tool
          icon="undo"
          repeats
          disabled={isEmpty}
          onClick={() => draft.change({ entries: draft.now.entries.slice(0, -1) })}
        >
          {t("app-undo")}
        </Tool>
        <Tool icon="trash" disabled={isEmpty} onClick={clear}>
          {t("paper-clear")}
        </Tool>
        <Tool icon="flag" onClick={() => setChecking(true)}>
          {t("paper-result")}
        </Tool>
        <Tool icon="check" disabled={!reply?.record.game.moves} onClick={() => reply && onSave(reply)}>
          {t("paper-save")}
        </Tool>
      </Toolbar>
      {isChecking && (
        <RepairSheet
          draft={draft}
          checked={error ? undefined : latest}
          error={error}
          close={() => setChecking(false)}
        />
      )}
    </BoardLayout>
  );
}

function SizeChoice({ draft }: { draft: KeptDraft }): JSX.Element {
  const label = (width: Size): string => ltr(sizeText(width));
  return (
    <Segmented<Size>
      label={t("paper-size")}
      hideLabel
      value={draft.now.size}
      options={([8, 6] as const).map((value) => ({ value, label: label(value) }))}
      onChange={(size) => draft.change({ size })}
    />
  );
}

/** The legal part as discs, and whatever comes after it as numbers. Any square can be tapped, as on the paper. */
function TapBoard({ draft, checked }: { draft: KeptDraft; checked: CheckedSheet }): JSX.Element {
  const { position, legal, fault, record } = checked;
  const { moves } = record.game;
  const waiting =
    fault && fault.kind !== "score" ? draft.now.entries.filter(([one]) => one >= fault.number) : [];
  const marks = waiting.map(
    ([one, square]): Mark => ({
      square,
      kind: "label",
      text: number(one),
      tone: fault && "number" in fault && one === fault.number ? "bad" : "info",
    }),
  );
  const add = (square: Square): void => {
    const { entries } = draft.now;
    const next = Math.max(0, ...entries.map(([one]) => one)) + 1;
    if (next <= LAST_NUMBER) draft.change({ entries: [...entries, [next, square]] });
  };
  const last = (moves.slice(-2) || null) as Square | null;
  return <Board position={position} last={last} legal={fault ? [] : legal} marks={marks} onSquare={add} />;
}

function faultySquares({ entries }: Draft, { fault }: CheckedSheet): Square[] {
  const faulty = fault && "number" in fault ? fault.number : 0;
  return entries.flatMap(([one, square]) => (one === faulty ? square : []));
}

function Status({
  draft,
  checked,
  check,
}: {
  draft: Draft;
  checked: CheckedSheet;
  check: () => void;
}): JSX.Element {
  const { fault, repairs, score } = checked;
  // While a grid is typed row by row, most numbers are missing.
  const isUnderWay = fault?.kind === "missing" && repairs.length === 0;
  const tone = fault && !isUnderWay ? "warn" : score ? "good" : "info";
  const repair = fault && !isUnderWay && (
    <Button small kind="primary" onClick={check}>
      {t("paper-repair")}
    </Button>
  );
  return (
    <Note tone={tone} actions={repair}>
      <p role="status">{statusText(draft, checked)}</p>
    </Note>
  );
}

function statusText({ entries, byNumbers }: Draft, { fault, score, position, record }: CheckedSheet): string {
  const mover = sideToMove(position);
  if (entries.length === 0) return t(byNumbers ? "paper-how.numbers" : "paper-how.taps");
  if (fault?.kind === "illegal") {
    const why = explainRefusal(fault.square, fault.reason, mover).text;
    return t("paper-fault-illegal", { number: fault.number, why });
  }
  if (fault && fault.kind !== "score") return t(`paper-fault-${fault.kind}`, fault);
  if (score) return t(fault ? "paper-fault-score" : "paper-whole", scoreWords(score));
  return t("paper-next", { number: record.game.moves.length / 2 + 1, side: sideName(mover) });
}
