import type { Square } from "@/api/types";
import { type Drawing, isSquare, type Point, pointOf, squareAt } from "@/board/geometry";

/** What the presenter draws: an arrow, or a ring where both ends are one square. */
export type Stroke = [from: Square, to: Square];

/** In squares: a finger that has gone this far is drawing, and one that comes back this near has made a loop. */
const [DRAG, LOOP] = [0.3, 0.75];

function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** What a drag through these points draws; null while it is still a tap. Whole numbers are the squares' centres. */
export function strokeOf(trail: readonly Point[], width: number): Stroke | null {
  const [start, end] = [trail[0], trail.at(-1)];
  if (!start || !end) return null;
  const reach = Math.max(...trail.map((point) => apart(point, start)));
  if (reach < DRAG) return null;
  const lane = (value: number): number => Math.min(width - 1, Math.max(0, Math.round(value)));
  const under = ({ x, y }: Point): Square => squareAt({ x: lane(x), y: lane(y) });
  if (apart(start, end) > Math.min(LOOP, LOOP * reach)) return [under(start), under(end)];
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const circled = under({ x: middle(trail.map(({ x }) => x)), y: middle(trail.map(({ y }) => y)) });
  return [circled, circled];
}

/** Drawing a stroke again rubs it out. */
export function toggled(strokes: readonly Stroke[], stroke: Stroke): Stroke[] {
  const others = strokes.filter((one) => String(one) !== String(stroke));
  return others.length < strokes.length ? others : [...strokes, stroke];
}

export function strokeDrawing(strokes: readonly Stroke[]): Drawing {
  return {
    marks: strokes
      .filter(([from, to]) => from === to)
      .map(([square]) => ({ square, kind: "ring", tone: "bad" })),
    arrows: strokes.filter(([from, to]) => from !== to).map(([from, to]) => ({ from, to, tone: "bad" })),
  };
}

export function strokesText(strokes: readonly Stroke[]): string {
  return strokes.map((stroke) => stroke.join("")).join("-");
}

export function readStrokes(text: string, width: number): Stroke[] {
  const isOnBoard = (name: string): name is Square =>
    isSquare(name) && Math.max(...Object.values(pointOf(name))) < width;
  return text.split("-").flatMap((word): Stroke[] => {
    const [from, to] = [word.slice(0, 2), word.slice(2)];
    return isOnBoard(from) && isOnBoard(to) ? [[from, to]] : [];
  });
}
