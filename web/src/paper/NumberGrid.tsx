import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "@/api/types";
import { Disc } from "@/board/Disc";
import { COLUMNS, discAt, isMiddle, squareAt } from "@/board/geometry";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { type Entry, type KeptDraft, typedDigits } from "./draft";

interface Props {
  draft: KeptDraft;
  /** A board string whose middle four squares are drawn. */
  start: string;
  faulty: readonly Square[];
}

/** A paper score sheet: each move's number is typed on its square, row by row. */
export function NumberGrid({ draft, start, faulty }: Props): JSX.Element {
  const { size, entries } = draft.now;
  // A leading zero is no number yet, but has to stay in its box.
  const [typing, setTyping] = useState<{ square: Square; digits: string } | null>(null);
  const lanes = Array.from({ length: size }, (_, index) => index);

  const type = (square: Square, box: HTMLInputElement): void => {
    const digits = typedDigits(box.value);
    const entry: Entry[] = Number(digits) > 0 ? [[Number(digits), square]] : [];
    draft.change({ entries: [...draft.now.entries.filter((other) => other[1] !== square), ...entry] });
    setTyping({ square, digits });
    if (digits.length === 2) step(box, 1);
  };
  const shown = (square: Square): string => {
    if (typing?.square === square) return [...typing.digits].map((digit) => number(Number(digit))).join("");
    return entries.flatMap((entry) => (entry[1] === square ? number(entry[0]) : [])).join(" ");
  };
  const cell = (x: number, y: number): JSX.Element => {
    const square = squareAt({ x, y });
    const disc = isMiddle({ x, y }, size) && discAt(start, square);
    if (disc) {
      return (
        <span key={square} class="paper-middle">
          <Disc color={disc} />
        </span>
      );
    }
    return (
      <input
        key={square}
        inputMode="numeric"
        enterKeyHint="next"
        autocomplete="off"
        aria-label={square}
        aria-invalid={faulty.includes(square)}
        data-column={x}
        value={shown(square)}
        onInput={(event) => type(square, event.currentTarget)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyping(null)}
        onKeyDown={moveByKey}
      />
    );
  };
  const margin = (text: string | number): JSX.Element => (
    <span key={text} class="paper-margin" aria-hidden="true">
      {text}
    </span>
  );
  return (
    <div role="group" class="paper-grid" dir="ltr" style={{ "--width": size }} aria-label={t("paper-grid")}>
      {["", ...COLUMNS.slice(0, size)].map(margin)}
      {lanes.flatMap((y) => [margin(y + 1), ...lanes.map((x) => cell(x, y))])}
    </div>
  );
}

const STEPS: Record<string, number> = {
  Enter: 1,
  " ": 1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
};

function moveByKey(event: TargetedKeyboardEvent<HTMLInputElement>): void {
  const { key, currentTarget: box } = event;
  const by = key === "Backspace" && !box.value ? -1 : STEPS[key];
  if (!by) return;
  event.preventDefault();
  const isVertical = key === "ArrowDown" || key === "ArrowUp";
  step(box, by, isVertical ? `[data-column="${box.dataset.column}"]` : "input");
}

function step(box: HTMLInputElement, by: number, among = "input"): void {
  const boxes = [...(box.parentElement?.querySelectorAll<HTMLElement>(among) ?? [])];
  boxes[boxes.indexOf(box) + by]?.focus();
}
