import { href, noteScreen } from "@/app/router";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { worded } from "@/lessons/format";
import { pathOpponent } from "@/progress/pathGame";
import type { Stop } from "@/progress/route";
import { PUZZLES_IN_SET } from "@/progress/standing";
import { resumeGame, startGame } from "@/session";
import { isCharacter } from "@/session/opponents";
import { computerOf, type GameOptions } from "@/session/options";
import { isWholeGame } from "@/session/results";
import { games, type Opponent } from "@/storage/games";

export function stopName(stop: Stop): string {
  if (stop.kind === "lesson") return worded(stop.entry.lesson.title);
  return stop.kind === "puzzles" ? themeName(stop.theme) : levelName(stop.level);
}

export function stopKind({ kind }: Stop): string {
  return t(`path-kind-${kind}`, { count: PUZZLES_IN_SET });
}

/** The props of a link or a button that goes there. */
export function wayTo(stop: Stop): { href?: string; onClick?: () => void } {
  if (stop.kind === "lesson") return { href: href("learn", stop.entry.id) };
  if (stop.kind === "puzzles") return { href: `${puzzleSet(PUZZLES_IN_SET)}&theme=${stop.theme}` };
  return { onClick: () => void meet(stop.level) };
}

export function puzzleSet(count: number): string {
  return `${href("puzzles", "set")}?count=${count}`;
}

/** Goes on with a game against this animal that was left midway, or else begins one. */
async function meet(level: Opponent): Promise<void> {
  const isStillHere = noteScreen();
  const [left] = (await games.all())
    .filter((game) => !game.result && isWholeGame(game) && computerOf(game)?.level === level)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  if (!isStillHere()) return;
  if (!left)
    return challenge(level, level === 1 ? { size: 6, coached: true } : isCharacter(level) ? { size: 8 } : {});
  pathOpponent.value = String(level);
  resumeGame(left);
}

export function challenge(level: Opponent, options: Partial<GameOptions>): void {
  pathOpponent.value = String(level);
  startGame({ ...options, level });
}
