import type { Color, GameSpec } from "@/api/types";
import { gameQuery, href } from "@/app/router";

/** The page on which these moves can be learned, or played on from. */
export function lineLink(game: GameSpec, color?: Color): string {
  return href("openings", "line") + gameQuery(game) + (color ? `&color=${color}` : "");
}
