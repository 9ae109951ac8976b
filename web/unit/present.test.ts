import { expect, test, vi } from "vitest";
import { refusal, unreachable } from "@/api/transport";
import { backward, forward, moveTo, placeFromQuery, startOf, withPlace } from "@/features/present/place";
import { newestLast } from "@/features/present/sending";
import { readStrokes, strokeOf, toggled } from "@/features/present/strokes";

function slideOf(asks, moves) {
  return { asks, view: { size: 6 }, line: moves.split(" ").map((square) => ({ last: { square } })) };
}
const [task, game] = [slideOf("move", "a1 b2"), slideOf(null, "a1 b2 c3")];

function clicks(place, slide, count) {
  const seen = [];
  for (let at = forward(place, slide, count); at; at = at.slide ? null : forward(at, slide, count))
    seen.push([at.slide, at.path, at.isRevealed, at.question].join(" "));
  return seen;
}

test("a clicker shows the votes, the answer, its moves and the next slide, in that order", () => {
  expect(clicks({ ...startOf(0), question: "open" }, task, 2)).toEqual([
    "0  false closed",
    "0  true closed",
    "0 a1 true none",
    "0 a1b2 true none",
    "1  false none",
  ]);
});

test("trying the right move does not give the rest of a hidden answer away", () => {
  const tried = moveTo(startOf(0), task, "a1");
  expect(forward(tried, task, 1)).toMatchObject({ path: "", isRevealed: true });
  expect(backward(tried, task)).toMatchObject({ path: "", isRevealed: false });
});

test("a side line can be stepped through again, and the game goes on from where it was left", () => {
  const aside = moveTo(startOf(0), game, "a1d4e5");
  const back = backward(aside, game);
  expect(forward(back, game, 1).path).toBe("a1d4e5");
  expect(clicks(backward(back, game), game, 1)).toEqual(["0 a1b2 false none", "0 a1b2c3 false none"]);
});

test("a place comes back whole from its address, and a bad address opens on a real slide", () => {
  const place = {
    slide: 1,
    path: "a1",
    tried: "a1",
    isRevealed: true,
    question: "closed",
    strokes: [["a1", "c3"]],
  };
  const read = (query, isGame = false) => placeFromQuery(new URLSearchParams(query), [game, task], isGame);
  expect(read(withPlace(new URLSearchParams(), place, null))).toEqual(place);
  expect(["slide=99", "slide=-1", "slide=x"].map((query) => read(query).slide)).toEqual([1, 0, 0]);
  expect(["", "move=1", "move=1&at="].map((query) => read(query, true).path)).toEqual(["a1b2c3", "a1", ""]);
  expect(readStrokes("a1h8-zz-b2b2-c3", 6)).toEqual([["b2", "b2"]]);
});

test("a drag is an arrow, a loop is a ring around its middle, and a shaky tap is neither", () => {
  const drawn = (...points) =>
    strokeOf(
      points.map(([x, y]) => ({ x, y })),
      8,
    );
  expect(drawn([0, 0], [1, 1], [2.2, 1.9])).toEqual(["a1", "c3"]);
  expect(drawn([0.3, 0], [0.7, 0])).toEqual(["a1", "b1"]);
  expect(drawn([6, 6], [9, 6])).toEqual(["g7", "h7"]);
  expect(drawn([3, 2.3], [3.7, 3], [3, 3.7], [2.3, 3], [2.8, 2.4])).toEqual(["d4", "d4"]);
  expect(drawn([3, 3], [3.1, 3.1])).toBeNull();
  expect(
    toggled(
      [
        ["a1", "c3"],
        ["c3", "a1"],
      ],
      ["a1", "c3"],
    ),
  ).toEqual([["c3", "a1"]]);
});

test("the newest value arrives last, also after a lost connection, and a refused one is given up", async () => {
  vi.useFakeTimers();
  const [arrived, refused] = [[], []];
  let isCut = true;
  const send = newestLast(
    async (value) => {
      if (isCut) throw unreachable("cut");
      if (value === "bad") throw refusal("no-question");
      arrived.push(value);
    },
    (error) => refused.push(error.code),
  );
  for (const value of [1, 2, 3]) send(value);
  await vi.advanceTimersByTimeAsync(2500);
  isCut = false;
  await vi.runAllTimersAsync();
  send("bad");
  await vi.runAllTimersAsync();
  send(4);
  await vi.runAllTimersAsync();
  expect([arrived, refused]).toEqual([[3, 4], ["no-question"]]);
  vi.useRealTimers();
});
