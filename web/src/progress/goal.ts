import type { Stamped } from "./progress";
import { dayAt } from "./progress";
import type { Deeds } from "./standing";

/** Lessons, puzzles, drills and games count alike. */
export const DAILY_GOAL = 3;

export interface Goal {
  /** Of today's goal. */
  done: number;
  /** On how many days it was reached. They need not be in a row, so a missed day takes nothing away. */
  days: number;
}

export function goalOf({ lessons, puzzles, games }: Deeds, drills: Iterable<Stamped>, today: number): Goal {
  const played = games.filter(({ source, result, game }) => source !== "import" && result && game.moves);
  const counts = new Map<number, number>();
  for (const { updatedAt } of [...lessons.values(), ...puzzles, ...drills, ...played]) {
    counts.set(dayAt(updatedAt), (counts.get(dayAt(updatedAt)) ?? 0) + 1);
  }
  return {
    done: Math.min(DAILY_GOAL, counts.get(today) ?? 0),
    days: [...counts.values()].filter((count) => count >= DAILY_GOAL).length,
  };
}
