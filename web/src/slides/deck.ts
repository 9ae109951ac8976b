import { refusal } from "@/api/transport";
import type { ReasonTheme } from "@/api/types";
import { type Loaded, useAsync } from "@/api/useCall";
import { href, navigate, route } from "@/app/router";
import { themeName } from "@/coaching/wording";
import { hasMessage, t } from "@/i18n";
import { LESSONS } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { useOwnLessons } from "@/lessons/own";
import { drawPuzzles, wishOf } from "./puzzleSet";
import { lessonSlides, puzzleSlide, type Slide } from "./slide";

export interface Deck {
  title: () => string;
  slides: Slide[];
}

export function namesDeck(query: URLSearchParams): boolean {
  return ["lesson", "puzzles", "theme", "strength", "count"].some((key) => query.has(key));
}

/**
 * The slides of `lesson=ID` or `puzzles=ID,ID`. A wish for puzzles is drawn once and written into the
 * address, so that a reload or a link gives the same ones.
 */
export function useDeck(query: URLSearchParams): Loaded<Deck | undefined> {
  const [id, puzzles] = [query.get("lesson"), query.get("puzzles")];
  const own = useOwnLessons();
  const lesson = [...LESSONS, ...(own ?? [])].find((entry) => entry.id === id)?.lesson;
  const isWaiting = id !== null && !lesson && !own;
  return useAsync(
    async (signal) => {
      if (lesson) return { title: () => worded(lesson.title), slides: await lessonSlides(lesson, signal) };
      if (isWaiting) return undefined;
      if (id !== null) throw refusal("no-such-lesson");
      if (puzzles) return puzzleDeck(puzzles.split(","), query.get("theme"), signal);
      const drawn = new URLSearchParams(query);
      drawn.set("puzzles", (await drawPuzzles(wishOf(query), signal)).join(","));
      if (!signal.aborted) navigate(`${href(route.value.page)}?${drawn}`, { replace: true });
      return undefined;
    },
    [id, JSON.stringify(lesson), isWaiting, puzzles, JSON.stringify(wishOf(query))],
  );
}

async function puzzleDeck(ids: string[], theme: string | null, signal: AbortSignal): Promise<Deck> {
  const slides: Slide[] = [];
  for (const id of ids) slides.push(await puzzleSlide(id, signal));
  const title = (): string =>
    hasMessage(`coach-theme-${theme}`)
      ? t("slides-puzzles.on", { theme: themeName(theme as ReasonTheme) })
      : t("slides-puzzles");
  return { title, slides };
}
