import { useEffect, useState } from "preact/hooks";

/**
 * What is left of `milliseconds` that run from `since`, which may lie ahead, redrawn as each second passes. It is
 * worked out afresh each time, so a background tab's slow timers cannot make it drift.
 */
export function useCountdown(milliseconds: number, since: number | null): number {
  const [, setTicks] = useState(0);
  const passed = since === null ? 0 : performance.now() - since;
  const left = Math.max(0, milliseconds - Math.max(0, passed));
  useEffect(() => {
    if (since === null || left === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), Math.max(0, -passed) + (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left;
}
