import type { GameSpec, Position } from "@/api/types";
import { documents } from "./documents";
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

/** Each with its id, the latest changed first. */
export function useKeptStudies(): [string, KeptStudy][] | undefined {
  const read = async (): Promise<[string, KeptStudy][]> =>
    (await studies.entries()).sort(([, a], [, b]) => b.updatedAt - a.updatedAt);
  return useStored(studies, read, []).value;
}
