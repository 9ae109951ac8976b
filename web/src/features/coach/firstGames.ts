import { useEffect } from "preact/hooks";
import { playing } from "@/session";
import { games } from "@/storage/games";
import { becomeSeasoned, isSeasoned } from "./setting";

const FIRST_GAMES = 3;

/** Notices, as each game begins, when the player has finished their first games against the computer. */
export function useFirstGames(): void {
  const current = playing.game.value?.id;
  useEffect(() => {
    if (isSeasoned.peek()) return;
    void games.all().then((all) => {
      const played = all.filter(
        ({ id, source, result }) => source === "computer" && result && id !== current,
      );
      if (played.length >= FIRST_GAMES) becomeSeasoned();
    });
  }, [current]);
}
