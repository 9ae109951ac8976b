import { expect, test, vi } from "vitest";
import { Collection } from "@/records/collection";
import { linkFault, pastedLink } from "@/records/link";
import { plainDay } from "@/records/record";
import { saved } from "./games.ts";

vi.mock("@/app/router", () => ({}));

test.each([
  ["2021.03.11", "2021-03-11"],
  ["2021/3/1", "2021-03-01"],
  ["2021.03.11_14:02:09.MST", "2021-03-11"],
  ["2021.??.??", "2021"],
  ["????.??.??", ""],
  ["spring", "spring"],
])("the date %s is the day %s", (given, day) => expect(plainDay(given)).toBe(day));

test("names fill in nameless copies one for one, and players who repeat a game stay apart", () => {
  const collection = new Collection([saved("1", "f5", { date: "1999" }), saved("2", "f5", { date: "1999" })]);
  const named = ["Dara", "Mina", "Kian"].map((black) => saved(black, "f5", { black, date: "1999.05.01" }));
  expect(collection.take(named)).toMatchObject([
    { id: "1", players: { black: { name: "Dara" } }, date: "1999.05.01" },
    { id: "2", players: { black: { name: "Mina" } } },
    { id: "Kian" },
  ]);
  expect(collection.take([saved("again", "f5")])).toMatchObject([{ id: "1" }]);
  expect([...collection.changes.keys()]).toEqual(["1", "2", "Kian"]);
});

test("an exact copy is found before a nameless one can take its place", () => {
  const collection = new Collection([saved("1", "f5", { black: "Dara" })]);
  const kept = collection.take([saved("2", "f5"), saved("3", "f5", { black: "Dara" })]);
  expect(kept.map(({ id }) => id)).toEqual(["2", "1"]);
});

test("another year or another player makes another game", () => {
  const collection = new Collection([saved("1", "f5", { black: "Dara", date: "1999" })]);
  const others = [saved("2", "f5", { black: "Dara", date: "2000" }), saved("3", "f5", { black: "Mina" })];
  expect(collection.take(others)).toEqual(others);
});

test("a game that was played here is never renamed, and takes the place of its own export", () => {
  const [played, exported] = [
    saved("own", "f5", { source: "friend" }),
    saved("copy", "f5", { date: "2024.03.20" }),
  ];
  const here = new Collection([played]);
  here.take([exported, saved("named", "f5", { black: "Dara" })]);
  expect([...here.changes.keys()]).toEqual(["named"]);

  const elsewhere = new Collection([exported]);
  elsewhere.take([played, { ...played, id: "rematch" }]);
  expect(Object.fromEntries(elsewhere.changes)).toEqual({
    copy: undefined,
    own: played,
    rematch: expect.anything(),
  });
});

test("a link opens without the punctuation after it, unless another game came with it", () => {
  const link = "#/game?size=8&start=standard&moves=f5d6&v=1";
  for (const end of [".", ").", "،", "!", " "]) {
    expect(pastedLink(`Look (http://a1.example/${link}${end}`)).toBe(link);
    expect(linkFault(new URLSearchParams(`v=1${end.trim()}`))).toBeNull();
  }
  for (const more of [link, "f5 f6"]) expect(pastedLink(`${link}\n${more}`)).toBeUndefined();
});

test("a game that was kept with a Solar Hijri date is known again, and gains its round", () => {
  const collection = new Collection([saved("1", "f5", { date: "1403/12/24" })]);
  const again = { ...saved("2", "f5", { date: "2025-03-14" }), round: "2" };
  expect(collection.take([again])).toMatchObject([{ id: "1", round: "2" }]);
});
