import type { Position } from "@/api/types";
import { documents } from "@/storage/documents";
import type { Study } from "./study";

/** A study that has a name, and is saved with each change. */
export interface KeptStudy extends Study {
  version: 1;
  updatedAt: number;
  name: string;
  /** The board when it was kept, for the list to draw. */
  position: Position;
}

export const shelf = documents<KeptStudy>("analysis");

export function keep(id: string, study: Study, name: string, position: Position): Promise<boolean> {
  const { root, lines, path } = study;
  return shelf.put(id, { version: 1, updatedAt: Date.now(), name, position, root, lines, path });
}
