import type { Color } from "@/api/types";
import type { Opponent, SavedGame } from "@/storage/games";
import { discTheme } from "@/storage/preferences";
import { language, t } from ".";
import { withoutDirectionControls } from "./bundle";

/** Keeps squares, scores and move lists left-to-right inside Persian text. */
export function ltr(text: string): string {
  return language.value === "fa" ? `\u2066${text}\u2069` : text;
}

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language.value, options);
}

/** `+4`, `−2.5` or `0`. */
export function signed(value: number, decimals = 0): string {
  const rounded = Number(value.toFixed(decimals));
  const sign = rounded > 0 ? "+" : rounded < 0 ? "−" : "";
  return ltr(sign + number(Math.abs(rounded), { minimumFractionDigits: decimals }));
}

/** Takes a share from 0 to 1. */
export function percent(share: number): string {
  return number(share, { style: "percent" });
}

/** `8×8`. */
export function sizeText(size: number): string {
  return `${number(size)}×${number(size)}`;
}

export function score(first: number, second: number): string {
  return ltr(`${number(first)}–${number(second)}`);
}

export function clock(milliseconds: number): string {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  return ltr(`${number(Math.floor(seconds / 60))}:${number(seconds % 60, { minimumIntegerDigits: 2 })}`);
}

/** Solar Hijri in Persian. */
export function date(
  when: Date | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  return new Date(when).toLocaleString(language.value === "fa" ? "fa-u-ca-persian" : "en", options);
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

/** What the two sides are called: `sideName` on a screen, but paper has no green discs. */
export type SideNames = (color: Color) => string;

export function sideName(color: Color): string {
  return t(`side-${color === "white" && discTheme.value === "green" ? "green" : color}`);
}

export function levelName(level: Opponent): string {
  return t(`level-${level}`);
}

export function playerName({ players }: Pick<SavedGame, "players">, color: Color): string {
  const { name, level, me } = players[color];
  if (name) return withoutDirectionControls(name);
  if (level) return levelName(level);
  return me ? t("player-you") : sideName(color);
}
