import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LESSONS } from "@/lessons/catalog";
import { goalOf } from "@/progress/goal";
import { dayAt } from "@/progress/progress";
import { ROUTE } from "@/progress/route";
import { nameKey, ownSide } from "@/progress/sides";
import { standingOf } from "@/progress/standing";
import { pictureOf } from "@/scenery/Emblem";
import { ladder } from "@/session/opponents";
import { saved } from "./games.ts";

vi.mock("@/i18n", () => ({}));
vi.mock("@/api/call", () => ({}));

const DAY = 86_400_000;
const nameOf = (stop) => stop?.entry?.id ?? stop?.theme ?? stop?.level;
const deeds = ({ lessons = {}, ...rest } = {}) => ({
  lessons: new Map(Object.entries(lessons).map(([id, updatedAt]) => [id, { updatedAt }])),
  places: new Map(),
  puzzles: [],
  games: [],
  ...rest,
});
const next = (done) => nameOf(standingOf(deeds(done)).next);
const stars = (name, done) => standingOf(deeds(done)).stations.find((one) => nameOf(one) === name).stars;
const game = (level, winner, { reason = "board", ...fields } = {}) =>
  saved("id", "f5", {
    source: "computer",
    players: { black: { me: true }, white: { level } },
    result: { winner, reason, score: null },
    ...fields,
  });
const tried = (theme, ...results) => results.map((solved) => ({ theme, solved, updatedAt: 2 }));

test("the route holds every lesson and every animal, in order", () => {
  const named = (kind) => ROUTE.filter((stop) => stop.kind === kind).map(nameOf);
  expect(named("lesson")).toEqual(LESSONS.map(({ id }) => id));
  expect(named("opponent")).toEqual(ladder(8));
});

test("the next step follows the latest lesson, and no failure holds it back", () => {
  expect(next()).toBe("start");
  const lessons = { counting: 1, corners: 2 };
  expect(next({ lessons })).toBe("corner");
  const puzzles = tried("corner", false, false, false);
  expect(next({ lessons, puzzles })).toBe(2);
  expect(next({ lessons, puzzles, games: [game(2, "white")] })).toBe(2);
  expect(next({ lessons, puzzles, games: [game(2, "white"), game(2, "white")] })).toBe("stable-discs");
  expect(next({ lessons, puzzles, games: [game(5, "black")] })).toBe("stable-discs");
});

test("a win skips the rules, and a placement holds until a lesson is taken elsewhere", () => {
  expect(next({ games: [game(1, "black")] })).toBe("take-fewer");
  const placement = { land: "desert", updatedAt: 5 };
  expect(next({ placement, lessons: { start: 4 } })).toBe("wedges");
  expect(next({ placement, lessons: { start: 6 } })).toBe("runs");
});

test("stars are earned, and a later failure takes none away", () => {
  const against = (...games) => stars(3, { games });
  expect(against(game(3, "white", { reason: "resign" }))).toBe(0);
  expect(against(game(3, "white"))).toBe(1);
  expect(against(game(3, "black", { helped: true }))).toBe(2);
  expect(against(game(3, "black"), game(3, "white"))).toBe(3);
  expect(against(game(3, "black", { handOver: 50 }))).toBe(0);
  expect(stars("corner", { puzzles: tried("corner", false, false, false) })).toBe(1);
  expect(stars("corner", { puzzles: tried("corner", true, false, true, false) })).toBe(2);
});

test("a missed day takes nothing from the goal, and imported games add nothing", () => {
  const noon = new Date(2024, 2, 20, 12).getTime();
  const later = noon + 3 * DAY;
  const games = [
    game(1, "white", { updatedAt: noon }),
    game(1, "black", { source: "import", updatedAt: later }),
  ];
  const done = deeds({ lessons: { start: noon, runs: noon, marks: later }, games });
  expect(goalOf(done, [], dayAt(later))).toEqual({ done: 1, days: 1 });
});

test("a name is the player's however it was typed, and a chosen side overrules it", () => {
  const known = new Map([[nameKey("علی رضا"), { isMine: true }]]);
  const imported = saved("one", "f5", { black: "Sara", white: "علي\u200cرضا" });
  expect(ownSide(imported, known)).toBe("white");
  expect(ownSide(saved("two", "f5", { black: "علیرضا", white: "علی رضا" }), known)).toBeNull();
  expect(ownSide(imported, known.set("side/one", { side: "black" }))).toBe("black");
  expect(ownSide(game(1, "black"), known.set("side/id", { side: null }))).toBeNull();
});

test("each lesson and each set of puzzles on the path has a picture of its own", () => {
  const drawn = readdirSync("src/scenery/emblems").map((file) => file.replace(".svg", ""));
  const lessons = LESSONS.map(({ id }) => id);
  const puzzles = ROUTE.flatMap((stop) => (stop.kind === "puzzles" ? pictureOf(stop.theme) : []));
  expect(drawn).toEqual(expect.arrayContaining([...lessons, ...puzzles]));
  expect(new Set(puzzles).size).toBe(puzzles.length);
});
