import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { Frame, GameSpec, Move } from "@/api/types";
import type { Mark } from "@/board/geometry";
import { numbered, playBack } from "@/board/playback";
import { overNumbers } from "./marks";
import { placements } from "./wording";

export interface Demonstration {
  /** The game up to the position that the line begins in. */
  game: GameSpec;
  line: readonly Move[];
  /** Drawn once the line is played. */
  marks?: readonly Mark[];
}

export interface ShowMe {
  /** What the board shows in place of the game; null when no line is being shown. */
  scene: { frame: Frame; marks: Mark[] } | null;
  start: (demonstration: Demonstration) => void;
  stop: () => void;
}

/** Plays a line move by move and numbers its discs. It stops when `subject` changes. */
export function useShowMe(subject: unknown): ShowMe {
  const [wanted, setWanted] = useState<(Demonstration & { subject: unknown }) | null>(null);
  const [shown, setShown] = useState<{ of: Demonstration; scene: ShowMe["scene"] } | null>(null);
  const current = wanted?.subject === subject ? wanted : null;
  useEffect(() => {
    if (!current) return setWanted(null);
    const playing = new AbortController();
    play(current, (scene) => setShown({ of: current, scene }), playing.signal).catch(reportError);
    return () => playing.abort();
  }, [current]);
  return {
    scene: current && shown?.of === current ? shown.scene : null,
    start: (demonstration) => setWanted({ ...demonstration, subject }),
    stop: () => setWanted(null),
  };
}

async function play(
  { game, line, marks = [] }: Demonstration,
  show: (scene: ShowMe["scene"]) => void,
  signal: AbortSignal,
): Promise<void> {
  const squares = placements(line);
  const whole = { ...game, moves: game.moves + squares.join("") };
  const { frames } = await call("play", { kind: "frames", game: whole }, signal);
  const shown = frames.slice(-squares.length - 1);
  const showFirst = (count: number): void => {
    const [frame, numbers] = [shown[count - 1], numbered(shown.slice(1, count))];
    if (frame) show({ frame, marks: count === shown.length ? overNumbers(marks, numbers) : numbers });
  };
  await playBack(shown, showFirst, signal);
}
