import type { GameSpec } from "@/api/types";
import { gameFromQuery, gameQuery } from "@/app/router";
import { type Study, withLine } from "@/storage/studies";

/** A change is a function, so that it can be made on lines that have changed since it was asked for. */
export type Edit = (study: Study) => Study;

/** Any move can be varied here, so none counts as dealt. */
export function newStudy({ dealt: _, ...game }: GameSpec): Study {
  const moves = game.moves.toLowerCase();
  return { root: { ...game, moves: "" }, lines: moves ? [moves] : [], path: moves };
}

/** A game's link, with `also` for each further line, and `move` or `at` for the place. */
export function studyFromQuery(query: URLSearchParams): Study {
  const main = newStudy(gameFromQuery(query));
  const study = query.getAll("also").reduce(walk, main);
  const move = query.get("move");
  return walk(
    study,
    query.get("at") ?? (move ? main.path.slice(0, 2 * Math.max(0, Number.parseInt(move, 10))) : main.path),
  );
}

export function studyQuery({ root, lines: [main = "", ...others], path }: Study): string {
  const further = new URLSearchParams([...others.map((line) => ["also", line]), ["at", path]]);
  return `${gameQuery({ ...root, moves: main })}&${further}`;
}

/** Goes to `path`, which lengthens a line or becomes a new one if it is not there yet. */
export function walk(study: Study, path: string): Study {
  return { ...study, path, lines: withLine(study.lines, path) };
}

/** The line that the position is on: the earliest, where several pass through it. */
export function lineThrough({ lines, path }: Study): string {
  return lines.find((line) => line.startsWith(path)) ?? path;
}

export function promote(study: Study): Study {
  const main = lineThrough(study);
  return { ...study, lines: [main, ...study.lines.filter((line) => line !== main)] };
}

/** Drops the last move, with all that follows it. */
export function prune(study: Study): Study {
  const parent = study.path.slice(0, -2);
  const isAlone = !study.lines.some((line) => line.startsWith(parent) && !line.startsWith(study.path));
  const cut = study.lines.map((line) => (line.startsWith(study.path) ? (isAlone ? parent : "") : line));
  return { ...study, path: parent, lines: [...new Set(cut)].filter(Boolean) };
}

/** Brings back what `prune(before)` dropped, and keeps whatever was played since. */
export function unprune(study: Study, before: Study): Study {
  let { lines } = study;
  for (const [place, dropped] of before.lines.entries()) {
    if (!dropped.startsWith(before.path)) continue;
    const grown = walk({ ...study, lines }, dropped);
    const line = lineThrough(grown);
    lines = grown.lines.filter((other) => other !== line);
    lines.splice(place, 0, line);
  }
  const hasMovedOn = study.path !== before.path.slice(0, -2);
  return { ...study, lines, path: hasMovedOn ? study.path : before.path };
}

/** As much of `path` as lies on the lines. */
export function nearest(lines: readonly string[], path: string): string {
  return !path || lines.some((line) => line.startsWith(path)) ? path : nearest(lines, path.slice(0, -2));
}

/** The paths one move longer than `path`, the main one first. */
export function branches(lines: readonly string[], path: string): string[] {
  const longer = lines.filter((line) => line.length > path.length && line.startsWith(path));
  return [...new Set(longer.map((line) => line.slice(0, path.length + 2)))];
}
