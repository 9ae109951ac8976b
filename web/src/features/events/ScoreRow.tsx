import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Color, TableScore, TableView } from "@/api/types";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { typedDigits } from "@/paper/draft";
import { Button, ErrorNote } from "@/ui";
import { changeEvent } from "./changing";
import type { Directed } from "./Desk";
import { TableTags } from "./Pairings";
import { nameOf } from "./words";

interface Props {
  event: Directed;
  round: number;
  board: number;
  table: TableView;
  onMenu: () => void;
}

/** A board's two players, each with a box for their discs. One count is typed, and the other follows. */
export function ScoreRow({ event: { id, view, followed }, round, board, table, onMenu }: Props): JSX.Element {
  const { black, white, score } = table;
  const { squares } = view.discs;
  /** What was typed shows until the stored result has changed. */
  const [typed, setTyped] = useState<{ color: Color; digits: string; over: string } | null>(null);
  const [error, setError] = useState<unknown>();
  const unsaved = useRef<{ color: Color; digits: string } | null>(null);
  const stored = JSON.stringify(score);
  if (typed && typed.over !== stored && !unsaved.current) {
    setTyped(null);
    setError(undefined);
  }

  const save = (): void => {
    if (!unsaved.current) return;
    const { color, digits } = unsaved.current;
    unsaved.current = null;
    const next = digits ? scoreOf(color, Number(digits), squares, score) : null;
    changeEvent(id, { kind: "score", round, black, white, score: next }).then(
      () => setError(undefined),
      setError,
    );
  };
  const type = (color: Color, box: HTMLInputElement): void => {
    const digits = typedDigits(box.value);
    unsaved.current = { color, digits };
    setTyped({ color, digits, over: stored });
    if (digits.length < 2) return;
    save();
    if (Number(digits) <= squares) goOn(box);
  };
  const shown = (color: Color): string => {
    if (!typed) return score ? number(score[color]) : "";
    const count = color === typed.color ? Number(typed.digits) : squares - Number(typed.digits);
    if (!typed.digits || count < 0) return "";
    return number(count, { minimumIntegerDigits: color === typed.color ? typed.digits.length : 1 });
  };
  const side = (color: Color): JSX.Element => (
    <label class="events-side" data-won={score ? score[color] > score[opposite(color)] : undefined}>
      <Disc color={color} />
      <bdi>{nameOf(view, table[color])}</bdi>
      <input
        class="field"
        inputMode="numeric"
        enterKeyHint="next"
        autocomplete="off"
        aria-label={t("events-discs-of", { name: nameOf(view, table[color]) })}
        aria-invalid={error !== undefined}
        value={shown(color)}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(color, event.currentTarget)}
        onBlur={save}
        onKeyDown={(event) => event.key === "Enter" && goOn(event.currentTarget)}
      />
    </label>
  );
  return (
    <li class="events-table" data-open={!score}>
      <b class="events-index">{number(board)}</b>
      <div>
        {side("black")}
        {side("white")}
        <TableTags table={table} round={round} hosted={followed.hosted} />
      </div>
      <Button kind="quiet" icon="more" label={t("events-board", { board })} onClick={onMenu} />
      {error !== undefined && <ErrorNote error={error} />}
    </li>
  );
}

/** A win on time stays one while its winner has the more discs. */
function scoreOf(color: Color, count: number, squares: number, before: TableScore | null): TableScore {
  const rest = Math.max(0, squares - count);
  const discs = color === "black" ? { black: count, white: rest } : { black: rest, white: count };
  const by =
    before?.by.kind === "time" && 2 * discs[before.by.winner] > squares
      ? before.by
      : ({ kind: "played" } as const);
  return { ...discs, by };
}

/** To the next board that has no result. */
function goOn(box: HTMLInputElement): void {
  let row = box.closest("li")?.nextElementSibling;
  while (row && !row.matches('[data-open="true"]')) row = row.nextElementSibling;
  const next = row?.querySelector("input");
  if (next) next.focus();
  else box.blur();
}
