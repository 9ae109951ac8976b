import { signal as state } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { ApiError, call } from "@/api/call";
import type { Color, Survey } from "@/api/types";
import { stamp } from "@/progress/progress";
import { type Claims, claims, ownSide, readClaims, surveys } from "@/progress/sides";
import { dayOf, plainDay } from "@/records/record";
import { games, type SavedGame } from "@/storage/games";
import { useStored } from "@/storage/useStored";

/** On each board. Older games say little of today's player. */
const MOST_GAMES = 200;
const NO_MOVES: Survey = { choices: [0, 0, 0, 0], slips: [] };

export interface OwnGame {
  /** Its survey's key. */
  key: string;
  saved: SavedGame;
  color: Color;
}

export type Surveyed = OwnGame & { survey: Survey };

/** Why the review has stopped, if it has. */
export const failure = state<unknown>(undefined);

/** The player's latest finished games on each board, the oldest first. */
export function ownGames(all: readonly SavedGame[], known: Claims): OwnGame[] {
  const own = all.flatMap((saved) => {
    const color = saved.result && saved.game.moves ? ownSide(saved, known) : null;
    if (!color) return [];
    return {
      key: `${saved.id}/${color}`,
      saved,
      color,
      day: plainDay(saved.date ?? "") || dayOf(saved.createdAt),
    };
  });
  own.sort((a, b) => (a.day === b.day ? a.saved.createdAt - b.saved.createdAt : a.day < b.day ? -1 : 1));
  return [8, 6].flatMap((size) => own.filter(({ saved }) => saved.game.size === size).slice(-MOST_GAMES));
}

export interface Backlog {
  all: SavedGame[];
  known: Claims;
  own: OwnGame[];
  done: Surveyed[];
}

export function useBacklog(): Backlog | undefined {
  const { value: all } = useStored(games, () => games.all(), []);
  const { value: known } = useStored(claims, readClaims, []);
  const { value: kept } = useStored(surveys, async () => new Map(await surveys.entries()), []);
  const own = useMemo(() => all && known && ownGames(all, known), [all, known]);
  if (!all || !known || !own || !kept) return undefined;
  const done = own.flatMap((game) => {
    const found = kept.get(game.key);
    return found ? { ...game, survey: { choices: found.choices, slips: found.slips } } : [];
  });
  return { all, known, own, done };
}

/** Surveys what is left, a game at a time. It picks by chance, so that two tabs share the work without a word. */
export async function surveyAll(own: readonly OwnGame[], signal: AbortSignal): Promise<void> {
  const left = [...own];
  while (left.length > 0 && !signal.aborted) {
    const [game] = left.splice(Math.floor(Math.random() * left.length), 1);
    if (game && !(await surveys.get(game.key))) {
      await surveys.put(game.key, { ...stamp(), ...(await surveyOf(game, signal)) });
    }
  }
}

async function surveyOf({ saved, color }: OwnGame, signal: AbortSignal): Promise<Survey> {
  const request = { kind: "survey", game: saved.game, color, given: saved.handOver ?? 0 } as const;
  try {
    return (await call("insights", request, signal, { atFullStrength: true })).survey;
  } catch (error) {
    // One damaged game must not hold up the rest.
    if (error instanceof ApiError && error.code === "bad-game") return NO_MOVES;
    throw error;
  }
}
