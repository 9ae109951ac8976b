import type { GameSpec } from "@/api/types";
import { gameQuery, href } from "@/app/router";

/** Opens a game for the projector, after so many of its moves. */
export function presentLink(game: GameSpec, move: number): string {
  return `${href("present")}${gameQuery(game)}&move=${move}`;
}
