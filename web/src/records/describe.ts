import { language, t } from "@/i18n";
import { withoutDirectionControls } from "@/i18n/bundle";
import { date, playerName } from "@/i18n/format";
import type { SavedGame } from "@/storage/games";

export function titleOf(game: SavedGame): string {
  return t("games-versus", { black: playerName(game, "black"), white: playerName(game, "white") });
}

export function resultText(
  game: Pick<SavedGame, "game" | "players" | "result"> & Partial<SavedGame>,
): string {
  const { result, players } = game;
  if (!result && !game.game.moves && game.source === "import") return t("games-position");
  if (!result) return t("games-unfinished", { count: game.game.moves.length / 2 });
  const { winner, reason } = result;
  if (!winner) return t("games-drawn", { reason });
  if (players[winner].me) return t("games-you-won", { reason });
  return t("games-won", { name: playerName(game, winner), reason });
}

/** When and where. An imported game's date is shown as its file gave it, unless it is plainly a day. */
export function occasionText(game: SavedGame): string {
  const when = game.date || game.source === "import" ? givenDate(game.date ?? "") : date(game.createdAt);
  const event = game.event ?? t(`games-source-${game.source}`);
  const round = /^\d+$/.test(game.round ?? "") ? Number(game.round) : game.round;
  const where = round ? t("games-in-round", { event, round }) : event;
  const parts = [where, where.includes(when) ? "" : when].filter(Boolean).map(withoutDirectionControls);
  return parts.length > 1 ? t("games-occasion", { where, when }) : parts.join("");
}

/** A day such as `2025-03-14` as it is typed in the reader's calendar. Any other text stays as it is. */
export function typedDay(day: string): string {
  const noon = Date.parse(`${day}T12:00`);
  const isConverted =
    language.value === "fa" && day.length === 10 && Number.parseInt(day, 10) >= FIRST_GREGORIAN_YEAR;
  return isConverted && noon ? date(noon, { year: "numeric", month: "2-digit", day: "2-digit" }) : day;
}

/** Earlier years are Solar Hijri ones, which must not be converted again. */
const FIRST_GREGORIAN_YEAR = 1800;

function givenDate(text: string): string {
  if (/^\d{9,10}$/.test(text)) return date(Number(text) * 1000);
  const [year = 0, month = 0, day = 0] = (text.match(/^(\d{4})[-./](\d\d?)[-./](\d\d?)/) ?? [])
    .slice(1)
    .map(Number);
  const noon = new Date(year, month - 1, day, 12);
  const isDay = year >= FIRST_GREGORIAN_YEAR && noon.getMonth() === month - 1 && noon.getDate() === day;
  return isDay ? date(noon) : text.replace(/[-./]\?+/g, "");
}
