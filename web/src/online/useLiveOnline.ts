import { games, isPlayingOnline } from "@/storage/games";
import { useStored } from "@/storage/useStored";

export function useLiveOnline(): boolean | undefined {
  return useStored(games, isPlayingOnline, []).value;
}
