import "./online/world.ts";
import { expect, test, vi } from "vitest";
import { currentOf, MEMBERSHIP_KIND, memberships } from "@/classes/membership";
import { arrive, movingLink } from "@/classes/moving";
import { deliver, isDue, keepDelivering, marksOf, report, signOut } from "@/classes/outbox";
import { join, leave } from "@/classes/pupil";
import { triesIn } from "@/features/pupil/challenges";
import { namesIn } from "@/features/teacher/names";
import { resultsTable } from "@/features/teacher/table";
import { passes, server } from "./online/world.ts";

vi.mock("@/i18n", () => ({ t: (id) => id, language: { value: "fa" } }));
vi.mock("@/session", () => ({}));
vi.mock("@/api/call", () => ({}));

const DOOR = { id: "c", name: "Third grade" };
const IDS = { Sara: 1, Ali: 2 };
const pupil = async () => currentOf(await memberships.all());
const tried = (task, outcome) => ({ assignment: 1, task, outcome });

/** A server that notes whose token brought each try. */
function school() {
  const [holders, heard] = [new Map(), []];
  const send = fetch;
  let token = "";
  vi.stubGlobal("fetch", (path, options) => {
    token = options.headers?.authorization?.slice("Bearer ".length);
    return send(path, options);
  });
  const answer = (request, body) => {
    if (request.endsWith("/join")) {
      holders.set(body.token, body.pupil);
      return { pupil: IDS[body.pupil] };
    }
    const said = body ? body.tries.map(({ task, outcome }) => `${task} ${outcome}`) : ["leaves"];
    heard.push(...said.map((words) => `${holders.get(token)}: ${words}`));
    return { results: [] };
  };
  server.answer = answer;
  return { heard, answer };
}

async function deliverAll() {
  for (const member of (await memberships.all()).filter(isDue)) await deliver(member);
}

test("a phone changes hands while the first child's tries wait, and each goes under its own name", async () => {
  const { heard } = school();
  await join(DOOR, "1", "Sara");
  await report((await pupil()).token, tried("a", "wrong"));
  await leave();
  await join(DOOR, "1", "Ali");
  const ali = await pupil();
  expect(marksOf(ali, { id: 1, tasks: [{ id: "a" }] })).toEqual([undefined]);
  await report(ali.token, tried("a", "right"));
  await deliverAll();
  expect(heard).toEqual(["Sara: a wrong", "Sara: leaves", "Ali: a right"]);
  expect(await memberships.all()).toMatchObject([{ name: "Ali", tries: [] }]);
});

test("tries wait until the server answers, and one that is made meanwhile is not dropped", async () => {
  const { answer } = school();
  await join(DOOR, "1", "Sara");
  const { token } = await pupil();
  await report(token, tried("a", "wrong"));
  server.answer = () => undefined;
  const sending = keepDelivering(await pupil(), new AbortController().signal);
  await report(token, tried("a", "right"));
  await passes(5000);
  expect((await pupil()).tries).toHaveLength(2);
  server.answer = answer;
  await passes(2000);
  await sending;
  expect((await pupil()).tries).toMatchObject([{ outcome: "right" }]);
});

test("a join whose reply was lost is repeated with the same token", async () => {
  await expect(join(DOOR, "1", "Sara")).rejects.toMatchObject({ code: "unreachable" });
  school();
  await join(DOOR, "1", "Sara");
  const [first, second] = server.requests.map(([, body]) => body.token);
  expect([second, (await pupil()).token]).toEqual([first, first]);
});

test("tries that a freed token could not hand in go with that child's next one, and no other's", async () => {
  const { heard, answer } = school();
  await join(DOOR, "1", "Sara");
  const { token } = await pupil();
  await report(token, tried("a", "right"));
  await signOut(token);
  server.answer = () => "unknown-token";
  await deliverAll();
  server.answer = answer;
  await join(DOOR, "1", "Ali");
  expect((await pupil()).tries).toEqual([]);
  await join(DOOR, "1", "Sara");
  await deliver(await pupil());
  expect(heard).toEqual(["Sara: a right"]);
});

test("a link carries a pupil and their waiting tries to a new address, once however often it is opened", async () => {
  const { heard } = school();
  await join(DOOR, "1", "Sara");
  const { token } = await pupil();
  await report(token, tried("a", "right"));
  const link = new URL(movingLink(" ۱۹۲.۱۶۸.۱.۷:8064/#/class", await memberships.all()));
  expect(link.origin).toBe("http://192.168.1.7:8064");
  await memberships.remove(token);
  const carried = decodeURIComponent(link.hash.split("/").at(-1));
  for (const _ of [1, 2]) await arrive(carried);
  await deliverAll();
  expect([heard, (await pupil()).token]).toEqual([["Sara: a right"], token]);
  await expect(arrive(carried.slice(0, -9))).rejects.toMatchObject({ code: "bad-request" });
  expect(() => movingLink("example.org", [])).toThrow();
});

test("waiting tries show in the pupil's marks", () => {
  const tasks = [..."abcdef"].map((id) => ({ id }));
  const results = [tried("a"), tried("b")].map((of, index) => ({ ...of, mark: ["first", "failed"][index] }));
  const tries = ["a wrong", "b right", "c right", "d shown", "d right", "e wrong"].map((words) =>
    tried(...words.split(" ")),
  );
  const marks = ["first", "later", "first", "failed", "failed", undefined];
  expect(marksOf({ results, tries }, { id: 1, tasks })).toEqual(marks);
});

test("a backup brings its waiting tries beside those that are here", () => {
  const [here, brought] = [
    { updatedAt: 2, state: "leaving", tries: [{ id: "a" }, { id: "b" }] },
    { updatedAt: 1, state: "in", tries: [{ id: "b" }, { id: "c" }] },
  ];
  expect(MEMBERSHIP_KIND.merge(here, brought)).toEqual({ ...here, tries: [..."abc"].map((id) => ({ id })) });
});

test.each([
  ["a win", {}, ["right"]],
  ["a win with help", { helped: true }, ["wrong", "right"]],
  ["a loss", { result: { winner: "white", reason: "resign", score: null } }, ["wrong"]],
  ["a game that goes on", { result: null }, []],
  ["a game from before the assignment was opened", { createdAt: 9 }, []],
  ["a game that was taken over", { handOver: 50 }, []],
  ["another animal", { players: { black: { me: true }, white: { level: 1 } } }, []],
  ["another board", { game: { size: 8 } }, []],
])("against an assigned opponent, %s", (_, change, outcomes) => {
  const players = { black: { me: true }, white: { level: 2 } };
  const game = { id: "g", source: "computer", createdAt: 10, game: { size: 6 }, players };
  const assignments = [{ id: 1, work: { kind: "opponent", level: "2", size: 6 } }];
  const tries = triesIn(
    { ...game, result: { winner: "black" }, ...change },
    { assignments, challenges: { 1: 10 } },
  );
  expect(tries.map(({ outcome }) => outcome)).toEqual(outcomes);
});

test.each([
  ["Sara\r\n\r\n Ali  Reza ", ["Sara", "", "Ali Reza"]],
  ["سارا، علی، مهدی‌یار\n", ["سارا", "علی", "مهدی‌یار"]],
  ["۱- سارا\n2. Ali\n3\tMina\tTavel\n• Dara", ["سارا", "Ali", "Mina Tavel", "Dara"]],
  ["Tavel, Mina\nAli 2\n7\n1-2", ["Tavel Mina", "Ali 2", "7", "1-2"]],
])("the names in %j", (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test("the results open in a spreadsheet as Persian text, and never as a formula", () => {
  const totals = { first: 1, later: 0, failed: 0, wins: 2, draws: 0, losses: 1 };
  const results = [{ assignment: 1, task: "b", mark: "first" }];
  const pupils = ["سارا", '=HYPERLINK("x")', "@a;b"].map((name) => ({ name, ...totals, results }));
  const assignments = [{ id: 1, work: { kind: "own", title: "+1, or" }, tasks: [{ id: "a" }, { id: "b" }] }];
  const [heading, ...rows] = resultsTable({ pupils, assignments }).split("\r\n");
  expect(heading).toMatch(/^\ufeffteacher-pupil-name,.*,"'\+1, or 1","'\+1, or 2"$/);
  const rest = ",1,0,0,2,0,1,,teacher-column.first";
  expect(rows).toEqual([`سارا${rest}`, `"'=HYPERLINK(""x"")"${rest}`, `"'@a;b"${rest}`, ""]);
});
