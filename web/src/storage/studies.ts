import type { GameSpec, Position } from "@/api/types";
import { documents } from "./documents";
import { type DocumentKind, later } from "./merge";
import { listOf, shaped, text, time } from "./shapes";
import { useStored } from "./useStored";

/** A position with the lines that have been tried from it. Moves are two characters each. */
export interface Study {
  /** The first position; its own `moves` are empty. */
  root: GameSpec;
  /** Each line whole, from the first position. The first is the main line, and none begins another. */
  lines: string[];
  /** The moves up to the position on the board. */
  path: string;
}

/** A study that has a name, and is saved with each change. */
export interface KeptStudy extends Study {
  version: 1;
  updatedAt: number;
  name: string;
  /** The board when it was kept, for the list to draw. */
  position: Position;
}

export const studies = documents<KeptStudy>("analysis");

/** `path` lengthens a line or becomes a new one. If it is there already, the same array comes back. */
export function withLine(lines: string[], path: string): string[] {
  if (!path || lines.some((line) => line.startsWith(path))) return lines;
  const stem = lines.findIndex((line) => path.startsWith(line));
  return stem < 0 ? [...lines, path] : lines.map((line, at) => (at === stem ? path : line));
}

/** Each with its id, the latest changed first. */
export function useKeptStudies(): [string, KeptStudy][] | undefined {
  const read = async (): Promise<[string, KeptStudy][]> =>
    (await studies.entries()).sort(([, a], [, b]) => b.updatedAt - a.updatedAt);
  return useStored(studies, read, []).value;
}

export const STUDY_KIND: DocumentKind<KeptStudy> = {
  prefix: "analysis/",
  // A study holds its root and its lines as a link spelled them.
  isSound: shaped({
    updatedAt: time,
    name: text,
    position: text,
    root: shaped({}),
    lines: listOf(text),
    path: text,
  }),
  merge(here, brought) {
    const last = later(here, brought);
    return { ...last, lines: [...here.lines, ...brought.lines].reduce(withLine, last.lines) };
  },
};
