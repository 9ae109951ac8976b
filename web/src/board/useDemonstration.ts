import { useEffect, useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import { pause } from "@/api/transport";
import type { Frame } from "@/api/types";
import { playBack } from "./playback";

/** Time to take in the board before it changes. */
const LEAD_MS = { byItself: 1800, asked: 600 };

interface Playing {
  played: Frame[];
  /** Plays the line from its start. */
  start: () => void;
  stop: () => void;
}

export function useDemonstration(frames: readonly Frame[], { byItself = false } = {}): Playing {
  const [run, setRun] = useState(byItself ? { lead: LEAD_MS.byItself } : null);
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (!run) return;
    const playing = new AbortController();
    pause(run.lead, playing.signal)
      .then(() => playBack(frames, setCount, playing.signal))
      .catch(reportError);
    return () => playing.abort();
  }, [run]);
  const reset = (next: typeof run): void => {
    setCount(0);
    setRun(next);
  };
  return {
    played: frames.slice(0, count),
    start: () => reset({ lead: LEAD_MS.asked }),
    stop: () => reset(null),
  };
}
