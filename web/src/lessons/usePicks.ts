import { useLayoutEffect, useState } from "preact/hooks";
import type { Square } from "@/api/types";
import { isSquare } from "@/board/geometry";
import type { Attempts } from "@/exercise/useExercise";

interface Picks {
  /** Tapped, and not yet judged. */
  pending: Square[];
  add: (square: Square) => void;
}

/** The taps of a "tap all" step. Each verdict depends on those before it, so quick taps wait their turn. */
export function usePicks({ phase, earlier, tried, attempt }: Attempts): Picks {
  const [queue, setQueue] = useState<Square[]>([]);
  useLayoutEffect(() => {
    const [next] = queue;
    if (!next || phase !== "asking") return;
    setQueue((all) => all.slice(1));
    if (!earlier.includes(next)) attempt(next);
  }, [queue, phase]);
  const judged = phase === "waiting" && tried && isSquare(tried) ? [tried] : [];
  const pending = phase === "solved" ? [] : [...judged, ...queue];
  const add = (square: Square): void => {
    if (phase === "solved" || earlier.includes(square) || pending.includes(square)) return;
    setQueue((all) => [...all, square]);
  };
  return { pending, add };
}
