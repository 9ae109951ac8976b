import type { ClassShow } from "@/api/types";
import type { Slide } from "@/slides/slide";
import { readStrokes, type Stroke, strokesText } from "./strokes";

/** Where the presenter is, and what the room can see. */
export interface Place {
  slide: number;
  /** The moves made on the slide's board. */
  path: string;
  /** The presenter's own moves as far as they went, so that they can be stepped through again. */
  tried: string;
  isRevealed: boolean;
  /** `closed` shows the votes. */
  question: ClassShow["question"];
  strokes: Stroke[];
}

export function startOf(slide: number): Place {
  return { slide, path: "", tried: "", isRevealed: false, question: "none", strokes: [] };
}

export function lineOf({ line }: Slide): string {
  return line.map(({ last }) => last?.square).join("");
}

/** What was drawn or asked belongs to the position that is left, as does the engine's answer. A task's stays. */
export function moveTo(place: Place, { asks }: Slide, path: string): Place {
  if (path === place.path) return place;
  const tried = place.tried.startsWith(path) ? place.tried : path;
  return { ...startOf(place.slide), path, tried, isRevealed: place.isRevealed && asks !== null };
}

/** Shows the answer, on the board that it is about. Nobody may vote after that. */
export function reveal(place: Place, slide: Slide): Place {
  const there = slide.asks ? moveTo(place, slide, "") : place;
  return { ...there, isRevealed: true, question: there.question === "none" ? "none" : "closed" };
}

/** A clicker's one button goes through it all: the votes, the answer, its moves, the next slide. Null at the end. */
export function forward(place: Place, slide: Slide, count: number): Place | null {
  const { path, tried, question } = place;
  if (question === "open") return { ...place, question: "closed" };
  const isHidden = slide.asks !== null && !place.isRevealed;
  const lines = isHidden ? (path ? [tried] : []) : [lineOf(slide), ...(path || !slide.asks ? [tried] : [])];
  const line = lines.find((one) => one.length > path.length && one.startsWith(path));
  if (line) return moveTo(place, slide, line.slice(0, path.length + 2));
  if (isHidden) return reveal(place, slide);
  return place.slide + 1 < count ? startOf(place.slide + 1) : null;
}

export function backward(place: Place, slide: Slide): Place | null {
  if (place.path) return moveTo(place, slide, place.path.slice(0, -2));
  if (place.isRevealed) return { ...place, isRevealed: false };
  return place.slide > 0 ? startOf(place.slide - 1) : null;
}

/** Without a place in the query, a game opens after `move` moves, or at its end. */
export function placeFromQuery(query: URLSearchParams, slides: readonly Slide[], isGame: boolean): Place {
  const whole = (name: string): number => Math.max(0, Math.trunc(Number(query.get(name))) || 0);
  const index = Math.min(slides.length, whole("slide") || 1) - 1;
  const slide = slides[index];
  if (!slide) return startOf(0);
  const opening = isGame ? lineOf(slide).slice(0, query.has("move") ? 2 * whole("move") : undefined) : "";
  const path = query.get("at") ?? opening;
  const ask = query.get("ask");
  return {
    slide: index,
    path,
    tried: path,
    isRevealed: query.has("answer"),
    question: ask === "open" || ask === "closed" ? ask : "none",
    strokes: readStrokes(query.get("draw") ?? "", slide.view.size),
  };
}

export function withPlace(query: URLSearchParams, place: Place, classId: string | null): URLSearchParams {
  const next = new URLSearchParams(query);
  const fields = {
    class: classId,
    slide: place.slide > 0 ? String(place.slide + 1) : null,
    at: place.path,
    answer: place.isRevealed ? "shown" : null,
    ask: place.question === "none" ? null : place.question,
    draw: strokesText(place.strokes) || null,
  };
  for (const [name, value] of Object.entries(fields)) {
    if (value === null) next.delete(name);
    else next.set(name, value);
  }
  return next;
}
