import { useState } from "preact/hooks";
import { call } from "@/api/call";
import type { GameSpec, MoveScores } from "@/api/types";
import { useAsync } from "@/api/useCall";
import type { Mark } from "@/board/geometry";
import { signed } from "@/i18n/format";

const FIRST_DEPTH = 4;
const DEPTH_STEP = 2;
/** After a pass that took this long the search rests, to spare a phone's battery and a shared server. */
const PATIENCE_MS = 2500;

export interface Scoring {
  scores?: MoveScores;
  isWorking: boolean;
  /** Set while the search rests and could go on. */
  deepen?: () => void;
  error?: unknown;
  retry: () => void;
}

/** Scores every legal move of `game`, ever deeper. A null game asks for nothing. */
export function useScores(game: GameSpec | null): Scoring {
  const key = JSON.stringify(game);
  const [found, setFound] = useState<{ key: string; scores: MoveScores }>();
  const [pushes, setPushes] = useState(0);
  const scores = found?.key === key ? found.scores : undefined;
  const {
    value: end,
    error,
    retry,
  } = useAsync<"rests" | "done">(
    async (signal) => {
      let reached = scores?.depth ?? 0;
      while (game) {
        const [depth, started] = [Math.max(FIRST_DEPTH, reached + DEPTH_STEP), Date.now()];
        const reply = await call("coach", { kind: "scores", game, depth }, signal);
        if (reply.exact || reply.depth > reached) setFound({ key, scores: reply });
        if (reply.exact || reply.depth <= reached) break;
        // The first pass may have waited for the core to download.
        if (reached > 0 && Date.now() - started > PATIENCE_MS) return "rests";
        reached = reply.depth;
      }
      return "done";
    },
    [key, pushes],
  );
  const deepen = end === "rests" ? () => setPushes(pushes + 1) : undefined;
  return { scores, isWorking: game !== null && !end && !error, deepen, error, retry };
}

export function scoreMarks(scores?: MoveScores): Mark[] {
  const best = scores?.moves[0]?.score;
  return (scores?.moves ?? []).map(({ square, score }) => ({
    square,
    kind: "label",
    // A Persian zero is a dot, and would pass for the mark of a legal move.
    text: Math.abs(score) < 0.5 ? "=" : signed(score),
    tone: score === best ? "good" : undefined,
  }));
}
