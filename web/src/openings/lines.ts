import type { Color, GameSpec, Position } from "@/api/types";
import { stamp } from "@/progress/progress";
import {
  daysUntil,
  isSoundRepetition,
  nextRepetition,
  type Scheduled,
  truerSchedule,
} from "@/progress/schedule";
import { documents } from "@/storage/documents";
import type { DocumentKind } from "@/storage/merge";
import { board, gameSpec, oneOf, shaped, time } from "@/storage/shapes";
import { useStored } from "@/storage/useStored";

/** Moves to know by heart, as one of the sides. */
export interface Line {
  color: Color;
  game: GameSpec;
  /** The board at its end, for a list to draw. */
  position: Position;
}

export interface KeptLine extends Line, Scheduled {}

export const lines = documents<KeptLine>("openings");

export const LINE_KIND: DocumentKind<KeptLine> = {
  prefix: "openings/",
  isSound: shaped({
    updatedAt: time,
    color: oneOf("black", "white"),
    game: gameSpec,
    position: board,
    repetition: isSoundRepetition,
  }),
  merge: truerSchedule,
};

export function lineKey({ color, game }: Line): string {
  return `${color}-${game.setup ?? game.size + game.start}-${game.moves}`;
}

export function useLines(): KeptLine[] | undefined {
  return useStored(lines, () => lines.all(), []).value;
}

/** The soonest first, and of one day's the shortest, on which the others build. */
export function inTurn(all: readonly KeptLine[]): KeptLine[] {
  return [...all].sort((a, b) => daysUntil(a) - daysUntil(b) || a.game.moves.length - b.game.moves.length);
}

export function dueLines(all: readonly KeptLine[]): KeptLine[] {
  return inTurn(all).filter((line) => daysUntil(line) <= 0);
}

/** A line that is kept already keeps its schedule. */
export async function keepLines(wanted: readonly Line[]): Promise<void> {
  await Promise.all(
    wanted.map((line) => lines.update(lineKey(line), (old) => old ?? { ...stamp(), ...line })),
  );
}

/** Resolves to the days until the line comes back. Getting it right before its day earns no longer interval. */
export async function rescheduleLine(line: KeptLine, right: boolean): Promise<number> {
  const stored = (await lines.get(lineKey(line))) ?? line;
  if (right && daysUntil(stored) > 0) return daysUntil(stored);
  const practised = { ...stored, ...stamp(), repetition: await nextRepetition(stored, right) };
  await lines.put(lineKey(line), practised);
  return daysUntil(practised);
}
