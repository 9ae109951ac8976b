import "./clock-face.css";
import type { JSX } from "preact";
import { clock } from "@/i18n/format";

export const LOW_MS = 20_000;

/** A side's time, for its counter. */
export function ClockFace({ left, isRunning }: { left: number; isRunning: boolean }): JSX.Element {
  return (
    <span class="clock-face" role="timer" data-low={left < LOW_MS && (isRunning || left === 0)}>
      {clock(left)}
    </span>
  );
}
