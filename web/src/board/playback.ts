import { pause } from "@/api/transport";
import type { Frame } from "@/api/types";
import { number } from "@/i18n/format";
import type { Mark } from "./geometry";

const STEP_MS = 900;
/** A long line is played faster, so that the whole takes about this long. */
const WHOLE_MS = 12_000;

/** Shows the first frame at once and each other after a pause. `show` gets how many are played. */
export async function playBack(
  frames: readonly Frame[],
  show: (played: number) => void,
  signal: AbortSignal,
): Promise<void> {
  for (const index of frames.keys()) {
    if (index > 0) await pause(Math.min(STEP_MS, WHOLE_MS / frames.length), signal);
    show(index + 1);
  }
}

/** Numbers the discs of a line in the order in which they were placed. */
export function numbered(frames: readonly Frame[]): Mark[] {
  return frames.flatMap(({ last }, at): Mark[] =>
    last ? [{ square: last.square, kind: "label", text: number(at + 1) }] : [],
  );
}
