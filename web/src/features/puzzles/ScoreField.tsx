import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color } from "@/api/types";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { focusBoard } from "@/board/useGrid";
import { t } from "@/i18n";
import { plainDigits } from "@/i18n/fold";
import { number, sideName } from "@/i18n/format";
import { Button } from "@/ui";

interface ScoreFieldProps {
  color: Color;
  /** Where the buttons start from. */
  now: number;
  /** The discs of both sides at the end. */
  total: number;
  typed: string;
  onType: (typed: string) => void;
  onEnter: () => void;
}

/** The number that is typed in either language's digits, if it is from 0 to `most`. */
export function countIn(typed: string, most: number): number | undefined {
  const digits = plainDigits(typed).trim();
  return /^\d+$/.test(digits) && Number(digits) <= most ? Number(digits) : undefined;
}

/** One side's final count, typed or stepped, so that a phone's keyboard need not cover the board. */
export function ScoreField({ color, now, total, typed, onType, onEnter }: ScoreFieldProps): JSX.Element {
  const count = countIn(typed, total);
  const isBad = count === undefined && typed.trim() !== "";
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (matchMedia("(pointer: fine)").matches) field.current?.focus({ preventScroll: true });
    else focusBoard();
  }, []);
  const step = (by: number): void => onType(number(Math.min(total, Math.max(0, (count ?? now) + by))));
  return (
    <>
      <div class="score-field" dir="ltr">
        <Button repeats icon="minus" label={t("counting-fewer")} onClick={() => step(-1)} />
        <label>
          <Disc color={color} />
          <input
            ref={field}
            class="field"
            inputMode="numeric"
            autocomplete="off"
            maxLength={2}
            placeholder={t("counting-unknown")}
            aria-label={t("counting-field", { side: sideName(color) })}
            aria-invalid={isBad}
            value={typed}
            onInput={(event) => onType(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              // The same press must not reach the button that gets the focus next.
              event.preventDefault();
              onEnter();
            }}
          />
        </label>
        <Button repeats icon="plus" label={t("counting-more")} onClick={() => step(1)} />
        <span class="score-rest">
          <Disc color={opposite(color)} />
          <span class="visually-hidden">{sideName(opposite(color))}</span>
          <b>{count === undefined ? t("counting-unknown") : number(total - count)}</b>
        </span>
      </div>
      {isBad && <p class="small muted">{t("counting-range", { most: total })}</p>}
    </>
  );
}
