import type { Color, Position, Square } from "@/api/types";

export type Tone = "info" | "good" | "bad";

export interface Mark {
  square: Square;
  kind: "ring" | "fill" | "cross" | "label";
  /** What a label shows. Screen readers hear it with the square, whatever the kind. */
  text?: string;
  /** A colour is for the label of a move that this side is still to make. */
  tone?: Tone | Color;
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

export function allSquares(width: number): Square[] {
  return Array.from({ length: width * width }, (_, at) =>
    squareAt({ x: at % width, y: Math.floor(at / width) }),
  );
}

/** How a board is turned or mirrored: its rows and columns are swapped first, and then flipped. */
export interface Facing {
  swaps?: boolean;
  flipsX?: boolean;
  flipsY?: boolean;
}

/** Where a board's squares are on the screen. */
export interface Layout {
  width: number;
  placeOf: (square: Square) => Point;
  squareIn: (place: Point) => Square;
}

export function layoutOf(width: number, { swaps, flipsX, flipsY }: Facing = {}): Layout {
  const swap = ({ x, y }: Point): Point => (swaps ? { x: y, y: x } : { x, y });
  const flip = ({ x, y }: Point): Point => ({ x: flipsX ? width - 1 - x : x, y: flipsY ? width - 1 - y : y });
  return {
    width,
    placeOf: (square) => flip(swap(pointOf(square))),
    squareIn: (place) => squareAt(swap(flip(place))),
  };
}

/** Whether it is one of the four squares on which a game begins. */
export function isMiddle({ x, y }: Point, width: number): boolean {
  return [x, y].every((lane) => Math.abs(2 * lane + 1 - width) === 1);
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
