import type { Color, CopiedSheet, Size, Square } from "@/api/types";
import { isSquare } from "@/board/geometry";
import { plainDigits } from "@/i18n/fold";
import { type Setting, setting } from "@/storage/settings";

export type Entry = [number: number, square: Square];

/** The score sheet that is being copied. */
export interface Draft {
  size: Size;
  byNumbers: boolean;
  /** In the order in which they were entered. */
  entries: Entry[];
  /** As typed. */
  score: Record<Color, string>;
}

/** A draft that outlives a reload. It is kept as a query, so that any stored text reads as some draft. */
export class KeptDraft {
  private readonly kept: Setting<string>;

  constructor(name: string) {
    this.kept = setting<string>(name, "");
  }

  get now(): Draft {
    const query = new URLSearchParams(this.kept.value);
    const found = [...(query.get("entries") ?? "").matchAll(/(\d\d?)([a-h][1-8])/g)];
    return {
      size: query.get("size") === "6" ? 6 : 8,
      byNumbers: query.get("by") === "numbers",
      entries: found.flatMap(([, number, square]): Entry[] =>
        isSquare(square) ? [[Number(number), square]] : [],
      ),
      score: { black: query.get("black") ?? "", white: query.get("white") ?? "" },
    };
  }

  change(change: Partial<Draft>): void {
    const { size, byNumbers, entries, score } = { ...this.now, ...change };
    const written = entries.map((entry) => entry.join("")).join(".");
    const by = byNumbers ? "numbers" : "taps";
    this.kept.value = String(new URLSearchParams({ size: String(size), by, entries: written, ...score }));
  }

  clear(): void {
    this.change({ entries: [], score: { black: "", white: "" } });
  }
}

export function copiedSheet({ size, entries, score }: Draft): CopiedSheet {
  return { size, entries, score: typedScore(score, size) };
}

/** The one or two digits at the end of what was typed, in any script. */
export function typedDigits(text: string): string {
  return plainDigits(text).replace(/\D/g, "").slice(-2);
}

/** One count is enough, and the other side then has the rest of the board. */
export function typedScore(
  { black, white }: Record<Color, string>,
  size: Size,
): Record<Color, number> | null {
  const [first, second] = [typedDigits(black), typedDigits(white)];
  const count = (own: string, other: string): number =>
    own ? Number(own) : Math.max(0, size * size - Number(other));
  return first || second ? { black: count(first, second), white: count(second, first) } : null;
}
