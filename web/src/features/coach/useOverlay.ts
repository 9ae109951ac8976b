import { useLayoutEffect } from "preact/hooks";
import { overlay } from "@/session";

/** Draws on the play screen's board for as long as the component is there. */
export function useOverlay(drawing: typeof overlay.value, inputs: unknown[]): void {
  useLayoutEffect(() => {
    overlay.value = drawing;
    return () => {
      if (overlay.peek() === drawing) overlay.value = null;
    };
  }, inputs);
}
