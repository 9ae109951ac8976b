import { useEffect, useState } from "preact/hooks";

/**
 * What is left of `milliseconds` that began to run at `since`, redrawn as each second passes. It is
 * worked out afresh each time, so a background tab's slow timers cannot make it drift.
 */
export function useCountdown(milliseconds: number, since: number | null): number {
  const [, setTicks] = useState(0);
  const left = Math.max(0, milliseconds - (since === null ? 0 : performance.now() - since));
  useEffect(() => {
    if (since === null || left === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left;
}
