import type { PuzzleShelf, ReasonTheme } from "@/api/types";
import { href } from "@/app/router";

/** What the puzzles that follow each other have in common. It lives in the address, so a reload keeps it. */
export interface Series {
  theme: ReasonTheme | null;
  only?: PuzzleShelf;
  /** A set of `count` puzzles on the path, of which this is number `at`. */
  set?: { at: number; count: number };
}

export function seriesOf(query: URLSearchParams): Series {
  const whole = (name: string): number => Math.max(0, Math.floor(Number(query.get(name))) || 0);
  const count = whole("count");
  return {
    theme: query.get("theme") as ReasonTheme | null,
    only: query.get("only") === "middle-games" ? "middle-games" : undefined,
    set: count ? { at: Math.min(whole("at") || 1, count), count } : undefined,
  };
}

export function seriesLink(name: string, { theme, only, set }: Series): string {
  const given = Object.entries({ theme, only, ...set }).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return href("puzzles", name) + (query && `?${query}`);
}

/** The link to the puzzle after this one, unless it is the last of a set. */
export function nextLink(series: Series): string | undefined {
  const { set } = series;
  if (!set) return seriesLink("next", series);
  return set.at < set.count ? seriesLink("set", { ...series, set: { ...set, at: set.at + 1 } }) : undefined;
}
