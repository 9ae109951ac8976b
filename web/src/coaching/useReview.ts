import { useRef, useState } from "preact/hooks";
import { call } from "@/api/call";
import type { GameSpec, Judgement, ReviewSummary } from "@/api/types";
import { useAsync } from "@/api/useCall";

/** The server has an engine for each core, and one more request keeps a worker from idling. */
const LANES = 2;
const REMEMBERED_MOVES = 1000;

/** Keeps a review through a visit to the glossary or the analysis board. */
const remembered = new Map<string, Judgement>();

export interface Review {
  /** One for each move, filled in as they arrive. */
  judgements: (Judgement | undefined)[];
  /** How many moves were made before these players took over. The summary leaves them out. */
  handOver: number;
  summary?: ReviewSummary;
  error?: unknown;
  retry: () => void;
}

/** The game as it stood after `moves` moves. */
export function upTo(game: GameSpec, moves: number): GameSpec {
  return { ...game, moves: game.moves.slice(0, 2 * moves) };
}

/** Judges every move in order, but the move numbered `watched` before the others. */
export function useReview(game: GameSpec, watched: number, handOver = 0): Review {
  const [, redraw] = useState(0);
  const urgent = useRef(watched);
  urgent.current = watched;
  const numbers = Array.from({ length: game.moves.length / 2 }, (_, index) => index + 1);
  const keyOf = (number: number): string =>
    [game.size, game.start, game.setup, game.dealt, upTo(game, number).moves].join();
  const known = (): (Judgement | undefined)[] => numbers.map((number) => remembered.get(keyOf(number)));

  const { value: summary, ...failure } = useAsync(
    async (signal) => {
      if (remembered.size > REMEMBERED_MOVES) remembered.clear();
      const waiting = new Set(numbers.filter((number) => !remembered.has(keyOf(number))));
      const lane = async (): Promise<void> => {
        while (waiting.size > 0) {
          const number = waiting.has(urgent.current) ? urgent.current : Math.min(...waiting);
          waiting.delete(number);
          const request = { kind: "judge", game: upTo(game, number) } as const;
          const { judgement } = await call("coach", request, signal, { atFullStrength: true });
          remembered.set(keyOf(number), judgement);
          redraw((count) => count + 1);
        }
      };
      await Promise.all(Array.from({ length: LANES }, lane));
      const moves = known()
        .slice(handOver)
        .flatMap((judgement) => judgement ?? []);
      const ratings = moves.map(({ color, grade, loss, swing, score, reasons: [first] }) => ({
        color,
        grade,
        loss,
        swing,
        score,
        theme: first?.theme,
      }));
      const { summary } = await call("coach", { kind: "summary", moves: ratings }, signal);
      for (const takeaway of Object.values(summary.takeaways)) {
        if (takeaway?.turn) takeaway.turn += handOver;
      }
      return { ...summary, moments: summary.moments.map((number) => handOver + number) };
    },
    [keyOf(numbers.length), handOver],
  );
  return { judgements: known(), handOver, summary, error: failure.error, retry: failure.retry };
}
