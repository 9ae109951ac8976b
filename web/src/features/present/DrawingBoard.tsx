import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame, Square } from "@/api/types";
import { type Drawing, isSquare, type Point } from "@/board/geometry";
import { ExerciseBoard } from "@/exercise/ExerciseBoard";
import { t } from "@/i18n";
import { announce } from "@/ui";
import { type Stroke, strokeDrawing, strokeOf } from "./strokes";

interface DrawingBoardProps extends Drawing {
  frame: Frame;
  legal: Square[];
  showLegal: boolean;
  onSquare: (square: Square) => void;
  onStroke: (stroke: Stroke) => void;
}

/** A board on which a drag draws an arrow and a loop a ring. On a focused square, R rings and L ends an arrow. */
export function DrawingBoard({ marks, arrows, onStroke, ...board }: DrawingBoardProps): JSX.Element {
  const { size, position } = board.frame;
  const box = useRef<HTMLDivElement>(null);
  const drag = useRef<{ trail: Point[]; hasDrawn: boolean }>({ trail: [], hasDrawn: false }).current;
  const [sketch, setSketch] = useState<Stroke | null>(null);
  const [tail, setTail] = useState<Square>();
  useLayoutEffect(() => setTail(undefined), [position]);

  const extend = ({ clientX, clientY }: PointerEvent): Stroke | null => {
    const field = box.current?.querySelector(".board-grid")?.getBoundingClientRect();
    if (!field) return null;
    const side = field.width / size;
    drag.trail.push({ x: (clientX - field.left) / side - 0.5, y: (clientY - field.top) / side - 0.5 });
    return strokeOf(drag.trail, size);
  };
  const stop = (): void => {
    drag.trail = [];
    setSketch(null);
  };
  const pointer = {
    onPointerDown: (event: PointerEvent): void => {
      stop();
      drag.hasDrawn = false;
      if (event.isPrimary) extend(event);
    },
    onPointerMove: (event: PointerEvent): void => {
      if (drag.trail.length === 0 || !event.isPrimary) return;
      // The button was let go beside the board.
      if (event.buttons === 0) stop();
      const stroke = event.buttons ? extend(event) : null;
      if (stroke) box.current?.setPointerCapture(event.pointerId);
      setSketch(stroke);
    },
    onPointerUp: (event: PointerEvent): void => {
      if (drag.trail.length === 0) return;
      const square = squareOf(event);
      const stroke = extend(event) ?? (event.button === 2 && square ? ([square, square] as Stroke) : null);
      drag.hasDrawn = stroke !== null;
      if (stroke) onStroke(stroke);
      stop();
    },
    onPointerCancel: stop,
    onClickCapture: (event: MouseEvent): void => {
      if (drag.hasDrawn && event.detail > 0) event.stopPropagation();
    },
    onContextMenu: (event: Event): void => event.preventDefault(),
    // A square with the focus would take the arrow keys from the clicker.
    onMouseDown: (event: Event): void => {
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
    },
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const square = squareOf(event);
    if (!square || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Escape") (event.target as HTMLElement).blur();
    if (event.code === "KeyR") onStroke([square, square]);
    if (event.code !== "KeyL") return;
    announce(
      tail ? t("present-arrow", { from: tail, to: square }) : t("present-arrow.begun", { from: square }),
    );
    if (tail) onStroke([tail, square]);
    setTail(tail ? undefined : square);
  };

  const pending = strokeDrawing(sketch ? [sketch] : []);
  if (tail) pending.marks.push({ square: tail, kind: "fill", tone: "bad" });
  return (
    <div ref={box} class="stage-board" {...pointer} {...{ onKeyDown }}>
      <ExerciseBoard
        {...board}
        marks={[...marks, ...pending.marks]}
        arrows={[...arrows, ...pending.arrows]}
      />
    </div>
  );
}

function squareOf({ target }: Event): Square | undefined {
  const name = (target as HTMLElement).dataset.square;
  return isSquare(name) ? name : undefined;
}
