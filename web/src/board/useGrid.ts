import type { ButtonHTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Square } from "@/api/types";
import { isSquare, type Layout, type Point } from "./geometry";

const LONG_PRESS_MS = 450;

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -8, y: 0 },
  End: { x: 8, y: 0 },
  PageUp: { x: 0, y: -8 },
  PageDown: { x: 0, y: 8 },
};

interface Grid {
  /** The square under the mouse, the keyboard's focus or a long press. */
  pointedAt: Square | null;
  container: { onKeyDown: (event: KeyboardEvent) => void };
  cell: (square: Square) => ButtonHTMLAttributes<HTMLButtonElement>;
}

/** The board's input: one tab stop, arrow keys, hover, and a long press that looks without playing. */
export function useGrid(
  { width, placeOf, squareIn }: Layout,
  hasPreview: (square: Square) => boolean,
  onSquare?: (square: Square) => void,
): Grid {
  const [pointedAt, setPointedAt] = useState<Square | null>(null);
  const [focused, setFocused] = useState<Square>("d3");
  const press = useRef({ timer: 0, wasLong: false }).current;
  const within = ({ x, y }: Point): Square => {
    const clamp = (value: number): number => Math.min(width - 1, Math.max(0, value));
    return squareIn({ x: clamp(x), y: clamp(y) });
  };
  const tabStop = within(placeOf(focused));
  const leave = (): void => {
    clearTimeout(press.timer);
    setPointedAt(null);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.code];
    const from = (event.target as HTMLElement).dataset.square;
    press.wasLong = false;
    if (!step || !isSquare(from) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { x, y } = placeOf(from);
    const next = within({ x: x + step.x, y: y + step.y });
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
  };

  const cell = (square: Square): ButtonHTMLAttributes<HTMLButtonElement> => ({
    tabIndex: square === tabStop ? 0 : -1,
    onClick: () => {
      if (!press.wasLong) onSquare?.(square);
      press.wasLong = false;
    },
    onFocus: ({ currentTarget }) => {
      setFocused(square);
      if (currentTarget.matches(":focus-visible")) setPointedAt(square);
    },
    onBlur: () => setPointedAt((shown) => (shown === square ? null : shown)),
    onPointerEnter: ({ pointerType }) => pointerType === "mouse" && setPointedAt(square),
    onPointerLeave: leave,
    onPointerCancel: leave,
    onPointerUp: () => clearTimeout(press.timer),
    onPointerDown: ({ pointerType }) => {
      press.wasLong = false;
      if (pointerType === "mouse" || !hasPreview(square)) return;
      press.timer = window.setTimeout(() => {
        press.wasLong = true;
        setPointedAt(square);
      }, LONG_PRESS_MS);
    },
    onContextMenu: (event) => event.preventDefault(),
  });

  return { pointedAt, container: { onKeyDown }, cell };
}

/** For a button that takes itself off the screen. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('main [role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
}
