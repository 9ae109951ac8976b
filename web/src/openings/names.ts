import { signal as state } from "@preact/signals";
import { call } from "@/api/call";
import type { GameSpec, OpeningName, PassedOpening } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { language } from "@/i18n";
import { ltr } from "@/i18n/format";

/** No name comes later than this, so games that begin alike are asked about once. */
const NAMED_MOVES = 30;
/** A server takes no request of any length. */
const GAMES_AT_ONCE = 200;

const known = new Map<string, PassedOpening[]>();
const arrivals = state(0);

function beginning({ size, start, setup, moves }: GameSpec): GameSpec {
  return { size, start, setup, moves: moves.slice(0, 2 * NAMED_MOVES) };
}

const keyOf = (game: GameSpec): string => Object.values(beginning(game)).join();

/** The named positions that a game passed. It has none until `useNames` has brought them. */
export function namesAlong(game: GameSpec): PassedOpening[] {
  arrivals.value;
  return known.get(keyOf(game)) ?? [];
}

/** Fetches the games' names, and gives a value that changes when they have come. */
export function useNames(games: readonly GameSpec[], inputs: unknown[]): unknown {
  return useAsync(async (signal) => {
    const waiting = [...new Map(games.map((game) => [keyOf(game), game]))].filter(([key]) => !known.has(key));
    while (waiting.length > 0) {
      const batch = waiting.splice(0, GAMES_AT_ONCE);
      const request = { kind: "names" as const, games: batch.map(([, game]) => beginning(game)) };
      const reply = await call("openings", request, signal, { isOptional: true });
      for (const [at, [key]] of batch.entries()) known.set(key, reply.games[at] ?? []);
      arrivals.value = arrivals.peek() + 1;
    }
    return {};
  }, inputs).value;
}

/** What a game is called after `moves` moves. While that is fetched, a move keeps the name from before it. */
export function useOpeningName(game: GameSpec, moves = Number.POSITIVE_INFINITY): OpeningName | undefined {
  useNames([game], [keyOf(game)]);
  const steps = [0, 1, 2].map((back) => ({
    ...game,
    moves: game.moves.slice(0, game.moves.length - 2 * back),
  }));
  const passed = steps.map(namesAlong).find((names) => names.length > 0);
  return passed?.filter(({ ply }) => ply <= moves).at(-1)?.name;
}

/** The English name stands beside the Persian one, because books and other players use it. */
export function nameText(name: OpeningName): string {
  return language.value === "fa" ? `${name.fa} · ${ltr(name.en)}` : name.en;
}
