import { TOP_LEVEL } from "@/session/options";
import { isObject } from "@/storage/backup";

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const matching =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const upTo =
  (most: number): Check =>
  (value) =>
    typeof value === "number" && value >= 0 && value <= most;
const oneOf =
  (...allowed: unknown[]): Check =>
  (value) =>
    allowed.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const nullable =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const shaped =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
const byColor = (check: Check): Check => shaped({ black: check, white: check });

const time = upTo(Date.UTC(9999, 0));
const moves = matching(/^([a-h][1-8])*$/);
const board = matching(/^(([XO-]{36}|[XO-]{64}) [XO])?$/);

/** Whether a value has the shape of a `SavedGame`, so that it cannot break the pages that show it. */
export const isSoundGame: Check = shaped({
  id: text,
  createdAt: time,
  updatedAt: time,
  source: oneOf("computer", "friend", "online", "import"),
  game: shaped({ size: oneOf(6, 8), start: oneOf("standard", "mirrored"), setup: optional(board), moves }),
  scoring: oneOf("discs", "wipeout", "official"),
  players: byColor(shaped({ name: optional(text), level: optional(upTo(TOP_LEVEL)) })),
  result: nullable(
    shaped({
      winner: oneOf("black", "white", null),
      reason: oneOf("board", "resign", "time", "agreement", "abandoned", "unknown"),
      score: nullable(byColor(upTo(64))),
    }),
  ),
  position: board,
  undone: optional(moves),
  date: optional(text),
  event: optional(text),
});
