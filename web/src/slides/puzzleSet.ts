import { call } from "@/api/call";
import type { PuzzleTier, PuzzleView, ReasonTheme, Size } from "@/api/types";

export const MOST_PUZZLES = 24;
/** Difficulties well inside each tier. The pack gives the puzzles nearest to one, so a fixed one would repeat them. */
export const STRENGTHS: Record<PuzzleTier, [number, number]> = {
  easy: [500, 850],
  medium: [1000, 1250],
  hard: [1350, 1650],
};

/** The puzzles that a teacher asks for. */
export interface Wish {
  theme: ReasonTheme | null;
  strength: PuzzleTier;
  size: Size | null;
  count: number;
}

export function wishOf(query: URLSearchParams): Wish {
  const [strength, size] = [query.get("strength"), Number(query.get("size"))];
  return {
    theme: (query.get("theme") || null) as ReasonTheme | null,
    strength: strength === "medium" || strength === "hard" ? strength : "easy",
    size: size === 6 || size === 8 ? size : null,
    count: Math.min(MOST_PUZZLES, Math.max(1, Math.trunc(Number(query.get("count"))) || 6)),
  };
}

export function wishQuery(wish: Wish): string {
  const given = Object.entries(wish).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return `?${new URLSearchParams(given)}`;
}

/** The ids of different puzzles, the easiest first. They are fewer than wished if the pack has no more. */
export async function drawPuzzles(
  { theme, strength, size, count }: Wish,
  signal: AbortSignal,
): Promise<string[]> {
  const [least, most] = STRENGTHS[strength];
  const drawn: PuzzleView[] = [];
  while (drawn.length < count) {
    const rating = { points: Math.round(least + Math.random() * (most - least)), tried: 0 };
    const seen = drawn.map(({ id }) => id);
    const puzzle = await call(
      "learn",
      { kind: "puzzle", choice: { by: "rating", rating, theme, size, seen } },
      signal,
    );
    if (seen.includes(puzzle.id)) break;
    drawn.push(puzzle);
  }
  return drawn.sort((a, b) => a.difficulty - b.difficulty).map(({ id }) => id);
}
