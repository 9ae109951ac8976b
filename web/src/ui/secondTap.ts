import "./second-tap.css";

/** Too short to have seen what a tap brought, and to have decided on it. */
const GUARD_MS = 400;
/** How far a finger may drift between the halves of a double tap. */
const DRIFT_PX = 30;

const CONTROLS = "a, button, label, summary, dialog";
/** Where a quick second tap is meant: stepping through moves, or selecting a word. */
const REPEATING = "[data-repeats], .field";

/**
 * Stops the second half of a double tap, or a held Enter, from acting on whatever the first one brought.
 * For a moment a cover lies on the spot that was tapped, and the rest of the screen works as usual.
 */
export function guardSecondTaps(): void {
  const root = document.documentElement;
  let covered: DOMRect | null = null;
  let isSecond = false;
  let timer = 0;

  const cover = (spot: DOMRect | null): void => {
    covered = spot;
    root.toggleAttribute("data-covered", spot !== null);
    clearTimeout(timer);
    if (!spot) return;
    for (const side of ["x", "y", "width"] as const)
      root.style.setProperty(`--cover-${side}`, `${spot[side]}px`);
    timer = window.setTimeout(() => cover(null), GUARD_MS);
  };
  const onPress = ({ clientX: x, clientY: y }: PointerEvent): void => {
    isSecond =
      covered !== null && x > covered.left && x < covered.right && y > covered.top && y < covered.bottom;
  };
  const onClick = (event: MouseEvent): void => {
    // A key or a script clicks with no count, and at no spot.
    if (event.detail === 0) return;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else cover(spotOf(event));
  };
  const onKey = (event: KeyboardEvent): void => {
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && !targetOf(event)?.closest("[data-repeats], textarea")) event.preventDefault();
  };
  addEventListener("pointerdown", onPress, true);
  // The focus stays where the first tap left it.
  addEventListener("mousedown", (event) => isSecond && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

/** A square of the board is covered exactly, so that its neighbours can be tapped at once. */
function spotOf(event: MouseEvent): DOMRect | null {
  const control = targetOf(event)?.closest(CONTROLS);
  if (!control || targetOf(event)?.closest(REPEATING)) return null;
  if (control.matches("[data-square]")) return control.getBoundingClientRect();
  return new DOMRect(event.clientX - DRIFT_PX, event.clientY - DRIFT_PX, 2 * DRIFT_PX, 2 * DRIFT_PX);
}

function targetOf({ target }: Event): Element | null {
  return target instanceof Element ? target : null;
}
