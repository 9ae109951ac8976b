import { call } from "@/api/call";
import { games } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import type { Place } from "./lessons";
import { progress, readAll } from "./progress";
import type { PuzzleRecord } from "./puzzles";
import type { Deeds, Placement, TriedPuzzle } from "./standing";

/** All that the player has done, as any tab changes it. */
export function useDeeds(): Deeds | undefined {
  const { value: learned } = useStored(progress, readLearned, []);
  const { value: played } = useStored(games, () => games.all(), []);
  return learned && played && { ...learned, games: played };
}

async function readLearned(): Promise<Omit<Deeds, "games">> {
  const [lessons, places, puzzles, placement] = await Promise.all([
    readAll("lesson"),
    readAll<Place>("place"),
    readPuzzles(),
    progress.get("placement") as Promise<Placement | undefined>,
  ]);
  return { lessons, places, puzzles, placement };
}

async function readPuzzles(): Promise<TriedPuzzle[]> {
  const tried = await readAll<PuzzleRecord>("puzzle");
  if (tried.size === 0) return [];
  // Without the core the path is still of use, though its puzzles show no stars.
  const reply = await call("insights", { kind: "puzzle-themes", ids: [...tried.keys()] }).catch(console.warn);
  return [...tried.values()].map((puzzle, index) => ({ ...puzzle, theme: reply?.themes[index] ?? null }));
}
