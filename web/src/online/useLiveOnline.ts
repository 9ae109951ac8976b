import { games } from "@/storage/games";
import type { Store } from "@/storage/store";
import { useStored } from "@/storage/useStored";
import { isPlayingOnline, seats } from "./seats";

const gamesAndSeats: Pick<Store<unknown>, "subscribe"> = {
  subscribe(listener) {
    const ends = [games.subscribe(listener), seats.subscribe(listener)];
    return () => {
      for (const end of ends) end();
    };
  },
};

export function useLiveOnline(): boolean | undefined {
  return useStored(gamesAndSeats, isPlayingOnline, []).value;
}
