import { t } from "@/i18n";
import { fold, searchWords } from "@/i18n/fold";
import { date } from "@/i18n/format";
import { namesAlong } from "@/openings/names";
import type { SavedGame } from "@/storage/games";
import { occasionText, resultText, titleOf } from "./describe";
import { dayOf, plainDay } from "./record";

/** The last square may be half typed. */
const MOVES = /^(\d+\.)?([a-h][1-8][-,]?)+[a-h]?$/;
const PUNCTUATION = /^\d+\.|[-,]/g;
const DAY = /^\d{4}[-./]\d\d?([-./]\d\d?)?$/;

/** What a search looks through, apart from the moves. */
export interface Searched {
  text: string;
  /** In both calendars, as `2021-03-11`. */
  days: string[];
}

export function searchedOf(game: SavedGame): Searched {
  const { size } = game.game;
  const day = game.source === "import" ? plainDay(game.date ?? "") : dayOf(game.createdAt);
  const noon = new Date(`${day}T12:00`).getTime();
  const local = day.length === 10 && noon ? plainDay(fold(date(noon, { dateStyle: "short" }))) : "";
  const names = namesAlong(game.game).flatMap(({ name }) => [name.en, name.fa]);
  const facts = [titleOf(game), resultText(game), occasionText(game), day, `${size}x${size}`];
  const text = [...facts, ...names, game.game.dealt ? t("play-even-start") : ""].join(" ");
  return { text: fold(text), days: [day, local] };
}

/**
 * Squares are a game's first moves, in that order, unless they stand in its text, as in an event "B2".
 * A date is one however it is punctuated. Any other word may stand anywhere in the text.
 */
export function readSearch(typed: string): (game: SavedGame, searched: () => Searched) => boolean {
  const all = searchWords(typed);
  const squares = all.filter((word) => MOVES.test(word));
  const opening = squares.map((word) => word.replace(PUNCTUATION, "")).join("");
  const days = all.filter((word) => DAY.test(word)).map(plainDay);
  const isNumbering = (word: string): boolean => opening !== "" && /^\d+\.$/.test(word);
  const words = all.filter((word) => !MOVES.test(word) && !DAY.test(word) && !isNumbering(word));
  return (game, searched) =>
    (game.game.moves.startsWith(opening) || squares.every((word) => searched().text.includes(word))) &&
    days.every((day) => searched().days.some((one) => one.startsWith(day))) &&
    words.every((word) => searched().text.includes(word));
}
