import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { Exercise, Frame, GameView, Position, Square, TryVerdict } from "@/api/types";
import { isSquare } from "@/board/geometry";
import { playBack } from "@/board/playback";
import { playSound } from "@/board/sounds";

interface State {
  /** The position in which something is asked. */
  view: GameView;
  /** The moves made, or the squares found, so far. */
  earlier: Square[];
  /** `wrong` lasts while a wrong line stands on the board; a miss that moves nothing stays `asking`. */
  phase: "asking" | "waiting" | "wrong" | "solved";
  /** The last try, and the answer to it once that is here. */
  tried?: string;
  verdict?: TryVerdict;
  /** What has been played out on `view`. */
  played: Frame[];
  misses: string[];
}

export interface Attempts extends State {
  frame: Frame;
  /** Tries a square or an option. */
  attempt: (tried: string) => void;
  /** Takes a wrong line off the board. */
  retry: () => void;
  /** Ends the exercise with an answer that is fetched and played from the first position. */
  giveUp: (solve: (signal: AbortSignal) => Promise<TryVerdict>) => void;
}

/** A square or an option, and the board on which it was tried. */
export interface Try {
  position: Position;
  answer: string;
}

interface Options {
  /** A tap is a move, and so is drawn before the verdict comes. */
  isMove: boolean;
  onVerdict?: (verdict: TryVerdict, made: Try) => void;
}

/** The tries at one lesson step, puzzle or mistake. Key its component by the exercise. */
export function useExercise(exercise: Exercise, first: GameView, { isMove, onVerdict }: Options): Attempts {
  const [state, setState] = useState<State>({
    view: first,
    earlier: [],
    phase: "asking",
    played: [],
    misses: [],
  });
  const change = (changes: Partial<State>): void => setState((old) => ({ ...old, ...changes }));
  const work = useRef(new AbortController());
  const isBusy = useRef(false);
  useEffect(() => () => work.current.abort(), []);

  const interrupt = (): AbortSignal => {
    work.current.abort();
    work.current = new AbortController();
    return work.current.signal;
  };
  const retry = (): void => {
    interrupt();
    change({ phase: "asking", played: [], tried: undefined, verdict: undefined });
  };
  const run = (task: (signal: AbortSignal) => Promise<void>): void => {
    const signal = interrupt();
    task(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      isBusy.current = false;
      reportError(error);
      retry();
    });
  };
  const playOut = ({ frames }: TryVerdict, signal: AbortSignal): Promise<void> =>
    playBack(frames, (count) => change({ played: frames.slice(0, count) }), signal);

  const attempt = (tried: string): void => {
    const { view, earlier, phase, misses } = state;
    if (phase !== "asking" || isBusy.current) return;
    isBusy.current = true;
    const after = isMove ? view.legal.find(({ square }) => square === tried)?.after : undefined;
    change({ phase: "waiting", tried, verdict: undefined, played: after ? [after] : [] });
    run(async (signal) => {
      const verdict = await call("learn", { kind: "attempt", exercise, earlier, attempt: tried }, signal);
      const { right, finished, frames, next } = verdict;
      isBusy.current = false;
      onVerdict?.(verdict, { position: view.position, answer: tried });
      if (!right)
        change({ verdict, phase: frames.length > 0 ? "wrong" : "asking", misses: [...misses, tried] });
      else if (next) change({ verdict });
      else
        change({
          verdict,
          phase: finished ? "solved" : "asking",
          earlier: [...earlier, tried].filter(isSquare),
        });
      if (!right || finished) playSound(right ? "end" : "refuse");
      await playOut(verdict, signal);
      if (!next) return;
      const made = frames.flatMap(({ last }) => last?.square ?? []);
      change({ view: next, earlier: [...earlier, ...made], phase: "asking", played: [] });
    });
  };

  const giveUp: Attempts["giveUp"] = (solve) => {
    change({ view: first, earlier: [], phase: "waiting", played: [], tried: undefined, verdict: undefined });
    run(async (signal) => {
      const verdict = await solve(signal);
      change({ verdict, phase: "solved" });
      await playOut(verdict, signal);
    });
  };
  return { ...state, frame: state.played.at(-1) ?? state.view, attempt, retry, giveUp };
}
