import { t } from "@/i18n";
import type { SavedGame } from "@/storage/games";

/** Each remark has three wordings, and a game keeps to one of them. */
export function remarkText(game: SavedGame, remark: string): string {
  return t(`remark-${remark}.${"abc"[game.createdAt % 3]}`);
}
