import type { Color, Position, Square } from "@/api/types";

export type Tone = "info" | "good" | "bad";

export interface Mark {
  square: Square;
  kind: "ring" | "fill" | "cross" | "label";
  /** What a label shows. Screen readers hear it with the square, whatever the kind. */
  text?: string;
  tone?: Tone;
}

export interface Arrow {
  from: Square;
  to: Square;
  tone?: Tone;
}

export interface Drawing {
  marks: Mark[];
  arrows: Arrow[];
}

export interface Point {
  x: number;
  y: number;
}

export const COLUMNS = "abcdefgh";

export function widthOf(position: Position): number {
  return position.length >= 64 ? 8 : 6;
}

export function pointOf(square: Square): Point {
  return { x: COLUMNS.indexOf(square.charAt(0)), y: Number(square.charAt(1)) - 1 };
}

export function squareAt({ x, y }: Point): Square {
  return `${COLUMNS.charAt(x)}${y + 1}` as Square;
}

export function isSquare(text: string | undefined): text is Square {
  return /^[a-h][1-8]$/.test(text ?? "");
}

export function discAt(position: Position, square: Square): Color | null {
  const { x, y } = pointOf(square);
  return colorOf(position.charAt(y * widthOf(position) + x));
}

export function sideToMove(position: Position): Color {
  return colorOf(position.slice(-1)) ?? "black";
}

export function opposite(color: Color): Color {
  return color === "black" ? "white" : "black";
}

function colorOf(cell: string): Color | null {
  return cell === "X" ? "black" : cell === "O" ? "white" : null;
}
