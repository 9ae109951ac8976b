import type { ClassAssignment, ClassTry, ClassWork } from "@/api/types";
import { noteScreen } from "@/app/router";
import { amend, type Membership } from "@/classes/membership";
import { resumeGame, startGame } from "@/session";
import { computerOf } from "@/session/options";
import { isWholeGame, resultsOf } from "@/session/results";
import { games, type Opponent, type SavedGame } from "@/storage/games";

function counts(game: SavedGame, work: ClassWork, since = Number.POSITIVE_INFINITY): boolean {
  if (work.kind !== "opponent" || !isWholeGame(game) || game.createdAt < since) return false;
  return String(computerOf(game)?.level) === work.level && game.game.size === work.size;
}

/** Goes on with the pupil's own game against an assigned opponent, or else begins one. */
export async function meet(pupil: Membership, { id, work }: ClassAssignment, level: Opponent): Promise<void> {
  const isStillHere = noteScreen();
  const now = Date.now();
  await amend(pupil.token, ({ challenges }) => ({ challenges: { [id]: now, ...challenges } }));
  const left = (await games.all()).find((game) => !game.result && counts(game, work, pupil.challenges[id]));
  if (!isStillHere()) return;
  if (left) resumeGame(left);
  else if (work.kind === "opponent") startGame({ level, size: work.size, color: "black", start: "standard" });
}

/** What a finished game is to each assignment that it counts for. A win with a hint or an undo is a later try. */
export function triesIn(game: SavedGame, { assignments, challenges }: Membership): Omit<ClassTry, "at_ms">[] {
  const [result] = resultsOf([game]);
  const score = game.result?.score;
  return assignments.flatMap(({ id, work }) => {
    if (!result || !counts(game, work, challenges[id])) return [];
    const of = { assignment: id, task: "game" };
    const right = { ...of, id: `${game.id}r${id}`, outcome: "right" } as const;
    const wrong = { ...of, id: `${game.id}w${id}`, outcome: "wrong" } as const;
    if (result.score === 1) return result.helped ? [wrong, right] : [right];
    return [{ ...wrong, ...(score && { answer: `${score.black}-${score.white}`, position: game.position }) }];
  });
}
