import type { ReasonTheme } from "@/api/types";
import { type Entry, LESSONS } from "@/lessons/catalog";
import { CHARACTERS, TOP_LEVEL } from "@/session/opponents";
import type { Opponent } from "@/storage/games";
import type { Land } from "./lands";

/** One step of the path. */
export type Stop = { land: Land } & (
  | { kind: "lesson"; entry: Entry }
  | { kind: "puzzles"; theme: ReasonTheme }
  | { kind: "opponent"; level: Opponent }
);

/** The lessons with which a land begins, and those after which an animal waits. */
const BORDERS: Record<string, Land> = {
  "take-fewer": "orchard",
  mobility: "forest",
  wedges: "desert",
  parity: "mountains",
};
const ANIMALS: Record<string, Opponent> = {
  "first-game": 1,
  corners: 2,
  "when-safe": 3,
  frontier: 4,
  opening: 5,
  replies: 6,
  poison: 7,
  order: 8,
  counting: 9,
};

/** Every lesson in its order, with puzzles on each idea of strategy that is new, and the animals in between. */
export const ROUTE: Stop[] = layOut();

function layOut(): Stop[] {
  const stops: Stop[] = [];
  const met = new Set<ReasonTheme>();
  let land: Land = "garden";
  for (const entry of LESSONS) {
    land = BORDERS[entry.id] ?? land;
    stops.push({ land, kind: "lesson", entry });
    for (const theme of (entry.course === "strategy" && entry.lesson.themes) || []) {
      if (!met.has(theme)) stops.push({ land, kind: "puzzles", theme });
      met.add(theme);
    }
    const level = ANIMALS[entry.id];
    if (level) stops.push({ land, kind: "opponent", level });
  }
  for (const level of [...CHARACTERS, TOP_LEVEL]) stops.push({ land: "qaf", kind: "opponent", level });
  return stops;
}

/** The first animal from a place on the path on. */
export function animalFrom(index: number): Opponent {
  return ROUTE.slice(index).flatMap((stop) => (stop.kind === "opponent" ? stop.level : []))[0] ?? TOP_LEVEL;
}

export function startOf(land: Land): number {
  return ROUTE.findIndex((stop) => stop.land === land);
}
