import "./emblem.css";
import type { JSX } from "preact";
import type { ReasonTheme } from "@/api/types";

const files = import.meta.glob<string>("./emblems/*.svg", { eager: true, query: "?url", import: "default" });

/** The glaze that sets off each lesson's picture. Neighbours on the path differ, and violet is kept for puzzles. */
const GLAZES: Record<string, string[]> = {
  "#22b0a6": ["start", "marks", "take-fewer", "when-safe", "tempo", "order"],
  "#f59a42": ["runs", "passing", "c-squares", "replies", "counting"],
  "#3f6fcf": ["directions", "score", "stable-discs", "mobility", "diagonals"],
  "#ee7fae": ["no-chain", "corners", "poison"],
  "#5cb760": ["names", "frontier", "access", "edge"],
  "#62c0ea": ["first-game", "opening"],
  "#ec6a5c": ["end", "x-squares", "sacrifice"],
  "#ffcf4d": ["wedges", "parity"],
  "#5c7891": ["frontier-walls", "stoner-trap"],
};
/** The pictures of the ideas whose lesson has another name. */
const PICTURES: Partial<Record<ReasonTheme, string>> = {
  greed: "take-fewer",
  corner: "corners",
  stability: "stable-discs",
  "x-square": "x-squares",
  "c-square": "c-squares",
  pass: "passing",
  "frontier-wall": "frontier-walls",
  wedge: "wedges",
  refutation: "replies",
  diagonal: "diagonals",
  wipeout: "end",
};

const STAR =
  "M35 4a7 7 0 0 1 10 0l7 7h10a7 7 0 0 1 7 7v10l7 7a7 7 0 0 1 0 10l-7 7v10a7 7 0 0 1-7 7H52l-7 7a7 7 0 0 1-10 0l-7-7H18a7 7 0 0 1-7-7V52l-7-7a7 7 0 0 1 0-10l7-7V18a7 7 0 0 1 7-7h10z";
const JIGSAW =
  "M17 14h15a9 9 0 1 1 16 0h13a7 7 0 0 1 7 7v15a8 8 0 1 1 0 15v15a7 7 0 0 1-7 7H17a7 7 0 0 1-7-7V51a7.6 7.6 0 0 0 0-15V21a7 7 0 0 1 7-7z";

/** A lesson's picture on an eight-pointed tile. One that has none of its own gets a book. */
export function Emblem({ lesson }: { lesson: string }): JSX.Element {
  const glaze = Object.keys(GLAZES).find((color) => GLAZES[color]?.includes(lesson));
  return <Tile shape={STAR} glaze={glaze ?? "#22b0a6"} picture={lesson} />;
}

/** The picture of an idea's lesson, on a piece of a jigsaw. */
export function PuzzleEmblem({ theme }: { theme: ReasonTheme }): JSX.Element {
  return <Tile shape={JIGSAW} glaze="#9274dc" picture={pictureOf(theme)} />;
}

/** What `Emblem` takes to show an idea. */
export function pictureOf(theme: ReasonTheme): string {
  return PICTURES[theme] ?? theme;
}

function Tile({ shape, glaze, picture }: { shape: string; glaze: string; picture: string }): JSX.Element {
  return (
    <span class="emblem" data-jigsaw={shape === JIGSAW}>
      <svg viewBox="0 0 80 80" fill={glaze} aria-hidden="true">
        <path class="emblem-side" d={shape} />
        <path class="emblem-face" d={shape} />
      </svg>
      <img src={files[`./emblems/${picture}.svg`] ?? files["./emblems/book.svg"]} alt="" />
    </span>
  );
}
