import type { GameRecord } from "@/api/types";
import { gameFromQuery, gameQuery, href } from "@/app/router";
import { withoutDirectionControls } from "@/i18n/bundle";
import { detailsOf } from "./record";

/** Of a game's link and a lesson's alike. */
export const LINK_VERSION = "1";
/** As in a file. */
const LONGEST_TEXT = 200;
const REASONS = ["resign", "time", "agreement", "abandoned", "unknown"] as const;

/** The whole game as a fragment. The version comes last, so that a link which was cut short shows it. */
export function gameLink(record: GameRecord, move?: number): string {
  const { game, players, event, date, round, timeControl, result } = record;
  const stated = result?.reason === "board" ? null : result;
  const fields = {
    ...players,
    event,
    date,
    round,
    timeControl,
    winner: stated && (stated.winner ?? "draw"),
    reason: stated?.reason,
    score: stated?.score && `${stated.score.black}-${stated.score.white}`,
    move: move?.toString(),
    v: LINK_VERSION,
  };
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return `${href("game")}${gameQuery(game)}&${new URLSearchParams(given)}`;
}

/** Whether this page's links open on no other device. */
export function isOnThisComputer(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

export function linkFault(query: URLSearchParams): "cut" | "newer" | null {
  // The sentence that a link stood in may have left its punctuation on it.
  const version = query.get("v")?.replace(/[\p{P}\p{Cf}>]+$/u, "");
  return version === LINK_VERSION ? null : Number(version) > Number(LINK_VERSION) ? "newer" : "cut";
}

/** A result that the board decided is not in the link. */
export function readLink(query: URLSearchParams): GameRecord {
  const text = (name: string): string =>
    [...withoutDirectionControls(query.get(name) ?? "")].slice(0, LONGEST_TEXT).join("");
  const winner = text("winner");
  const [, black, white] = text("score").match(/^(\d\d?)-(\d\d?)$/) ?? [];
  const result: GameRecord["result"] = {
    winner: winner === "black" || winner === "white" ? winner : null,
    reason: REASONS.find((reason) => reason === text("reason")) ?? "unknown",
    score: black ? { black: Number(black), white: Number(white) } : null,
  };
  return {
    game: gameFromQuery(query),
    players: { black: text("black"), white: text("white") },
    event: text("event"),
    date: text("date"),
    ...detailsOf({ round: text("round"), timeControl: text("timeControl") }),
    result: result.winner || winner === "draw" ? result : null,
  };
}

/** The fragment of a game's link from any copy of Gusheh, if that is the one game in what was pasted. */
export function pastedLink(text: string): string | undefined {
  const [link = "", fragment] = text.match(/\S*(#\/game\?\S*[\w%=*+-])/) ?? [];
  return /[a-h]\p{Nd}|#\/game\?/iu.test(text.replace(link, "")) ? undefined : fragment;
}
