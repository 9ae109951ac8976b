import { useLayoutEffect } from "preact/hooks";
import { playing } from "@/session";

/** Draws on the play screen's board for as long as the component is there. */
export function useOverlay(drawing: typeof playing.overlay.value, inputs: unknown[]): void {
  useLayoutEffect(() => {
    playing.overlay.value = drawing;
    return () => {
      if (playing.overlay.peek() === drawing) playing.overlay.value = null;
    };
  }, inputs);
}
