import { call } from "@/api/call";
import type { InsightTopic } from "@/api/types";
import { addMistakes, dueMistakes, type KeptMistake, type Mistake } from "@/progress/mistakes";
import { readAll } from "@/progress/progress";
import type { Surveyed } from "./surveys";

const POSITIONS = 5;
const MOST_JUDGED = 15;
const LEAST_LOSS = 4;

/**
 * Adds the player's costliest slips on a topic to My mistakes, and resolves to their positions. A survey only
 * glances, so the coach judges each again. One that was practised waits until it is due.
 */
export async function gatherDrill(
  topic: InsightTopic,
  games: Surveyed[],
  signal: AbortSignal,
): Promise<string[]> {
  const slips = games
    .flatMap(({ saved, survey }) => survey.slips.map((slip) => ({ ...slip, whole: saved.game })))
    .filter(({ phase, idea }) => phase === topic || idea === topic)
    .sort((a, b) => b.loss - a.loss);
  const kept = await readAll<KeptMistake>("mistake");
  const due = new Set(dueMistakes(kept.values()).map(({ position }) => position));
  const found = new Map<string, Mistake>();
  let judged = 0;
  for (const { whole, number } of slips) {
    if (found.size === POSITIONS || judged === MOST_JUDGED) break;
    const after = (moves: number): typeof whole => ({ ...whole, moves: whole.moves.slice(0, 2 * moves) });
    const { position } = await call("play", { kind: "view", game: after(number - 1) }, signal);
    if (found.has(position) || (kept.has(position) && !due.has(position))) continue;
    judged++;
    const { judgement } = await call("coach", { kind: "judge", game: after(number) }, signal, {
      atFullStrength: true,
    });
    const {
      move,
      best,
      loss,
      exact,
      reasons: [reason],
    } = judgement;
    if (!reason || loss < LEAST_LOSS) continue;
    found.set(position, {
      position,
      played: move,
      best,
      loss,
      exact,
      kind: reason.kind,
      theme: reason.theme,
    });
  }
  await addMistakes([...found.values()]);
  return [...found.keys()];
}
