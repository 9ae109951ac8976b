import type { Frame } from "@/api/types";
import { isStill } from "@/app/appearance";
import { href, navigate } from "@/app/router";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { levelName, sideName } from "@/i18n/format";
import { games, type SavedGame, supersedes } from "@/storage/games";
import { announce } from "@/ui";
import { bookMove } from "./computer";
import { computerOf, type GameOptions, newGame, usualOptions } from "./options";
import { ratingsOn } from "./results";
import { keep, lastGame, markForTab } from "./saving";
import { GameSession } from "./session";

/** The game on the play screen. It goes on while another page is shown, and is kept in My games. */
export const playing = new GameSession({
  keep,
  knownMove: bookMove,
  pace: () => (isStill.peek() ? 1 / 4 : 1),
  myMatch: async (size, signal) => (await ratingsOn(size, signal)).match,
});

/** What is not given is as usual, but a game has a clock or an even start only if it asks for one. */
export function startGame(options: Partial<GameOptions> = {}): void {
  const game = newGame({ ...usualOptions(), clock: null, evenStart: false, ...options });
  show(game, false);
  const computer = computerOf(game);
  announce(
    computer
      ? t("play-started", { side: sideName(opposite(computer.color)), name: levelName(computer.level) })
      : t("play-started.friend"),
  );
}

export function resumeGame(game: SavedGame): void {
  show(game, true);
}

function show(game: SavedGame, isPlayed: boolean): void {
  playing.clock.pause();
  playing.open(game, isPlayed);
  keep(game, isPlayed);
  navigate(href("play"));
}

/** Opens the last game, or a new one. An untouched board gives way to a game that a backup has brought since. */
export async function restore(): Promise<void> {
  if (playing.isPlayed) return;
  const shown = playing.game.peek();
  const last = await lastGame();
  if (playing.game.peek() !== shown || (shown && (!last || last.game.id === shown.id))) return;
  if (last) markForTab(last.game, last.isPlayed);
  playing.open(last?.game ?? newGame(usualOptions()), last?.isPlayed ?? false);
}

/** A board on which nobody has moved gives way to one with the usual options. */
export async function renewUntouched(): Promise<void> {
  await restore();
  if (playing.isPlayed) return;
  const game = newGame({ ...usualOptions(), clock: null, evenStart: false });
  playing.open(game, false);
  keep(game, false);
}

export function undo(): void {
  announceStep("play-undone", playing.undo());
}

export function redo(): void {
  announceStep("play-redone", playing.redo());
}

function announceStep(id: string, frame?: Frame): void {
  if (!frame) return;
  const score = t("play-score", { ...frame.discs, first: sideName("black"), second: sideName("white") });
  const turn = frame.turn ? t("play-status-side", { side: sideName(frame.turn) }) : "";
  announce(`${t(id, { score })} ${turn}`);
}

// Another tab may move in this game, and the library may delete or restore it.
games.subscribe(async ({ keys }) => {
  const id = playing.game.peek()?.id;
  if (!id || !keys.includes(id)) return;
  const stored = await games.get(id);
  const game = playing.game.peek();
  if (game?.id !== id) return;
  if (!stored) playing.open(newGame(usualOptions()), false);
  else if (supersedes(stored, game)) playing.open(stored, true);
});
