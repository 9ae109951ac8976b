import { ladder, MY_MATCH } from "@/session/opponents";
import {
  board,
  type Check,
  count,
  gameSpec,
  moves,
  nullable,
  oneOf,
  optional,
  shaped,
  text,
  time,
  upTo,
} from "@/storage/shapes";

const WEEK = 7 * 24 * 60 * 60;
const byColor = (check: Check): Check => shaped({ black: check, white: check });

/** Whether a value has the shape of a `SavedGame`, so that it cannot break the pages that show it. */
export const isSoundGame: Check = shaped({
  id: text,
  createdAt: time,
  updatedAt: time,
  source: oneOf("computer", "friend", "online", "import"),
  game: gameSpec,
  scoring: oneOf("discs", "wipeout", "official"),
  players: byColor(
    shaped({
      name: optional(text),
      level: optional(oneOf(...ladder(8), MY_MATCH)),
      rating: optional(upTo(9999)),
    }),
  ),
  result: nullable(
    shaped({
      winner: oneOf("black", "white", null),
      reason: oneOf("board", "resign", "time", "agreement", "abandoned", "unknown"),
      score: nullable(byColor(upTo(64))),
    }),
  ),
  position: board,
  undone: optional(moves),
  clock: optional(
    shaped({
      seconds: upTo(WEEK),
      increment: upTo(WEEK),
      left: byColor(upTo(WEEK * 1000)),
      running: optional(shaped({ color: oneOf("black", "white"), since: time })),
    }),
  ),
  handOver: optional(count),
  date: optional(text),
  event: optional(text),
  editedAt: optional(time),
});
