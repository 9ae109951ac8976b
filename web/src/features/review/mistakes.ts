import type { Frame, Judgement } from "@/api/types";
import { isMistake } from "@/coaching/wording";
import { addMistakes } from "@/progress/mistakes";
import type { SavedGame } from "@/storage/games";

/** Hands the player's own mistakes to "My mistakes". On a shared device both sides are theirs. */
export function keepMistakes(
  { source, players, handOver = 0 }: SavedGame,
  frames: readonly Frame[],
  judgements: readonly (Judgement | undefined)[],
): Promise<void> {
  const mistakes = judgements.flatMap((judgement, index) => {
    const [position, reason] = [frames[index]?.position, judgement?.reasons[0]];
    if (!judgement || !position || !reason || !isMistake(judgement.grade)) return [];
    const { color, move, best, loss, exact } = judgement;
    if (index < handOver || (source !== "friend" && !players[color].me)) return [];
    return { position, played: move, best, loss, exact, kind: reason.kind, theme: reason.theme };
  });
  return addMistakes(mistakes);
}
