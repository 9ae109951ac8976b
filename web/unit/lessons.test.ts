import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LESSONS } from "@/lessons/catalog";
import { DEFAULT_WORDS, languageOf, parseLesson, readLesson, worded } from "@/lessons/format";
import { MADE_KIND } from "@/lessons/made";
import { lessonOf, writeLesson } from "@/lessons/writing";

vi.mock("@/i18n", () => ({ language: { value: "en" } }));
vi.mock("@/storage/stores", () => ({ stores: {} }));

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const [, MADE] = JSON.parse(read("../tests/maker/made-v1.json"));

test("a lesson that was made with version 1 is written as a person would type it", () => {
  expect(MADE_KIND.isSound(MADE)).toBe(true);
  expect(writeLesson(lessonOf(MADE))).toBe(`format = 1
title.fa = "زوجیت"

[[step]]
board = """
OOOOO-
OXXOOO
OXOXOX
OOXOXX
OXOX-X
XXXXX-
"""
say.fa = "ناحیهٔ فرد کدام است؟"
hints = true
move = [ "best" ]
answer = "f1"
then = "e5 f6"

[[step.wrong]]
try = "e5"
then = "f6"

[[step]]
moves = "f5"
`);
});

test("every built-in lesson, and any words, are read back as they were written", () => {
  const say = { en: 'A "quote", a \\, """ and\na line = [[step]] # \u007f', fa: "«می‌شود»" };
  const odd = { format: 1, title: say, step: [{ say }] };
  for (const lesson of [odd, ...LESSONS.map(({ lesson }) => lesson)]) {
    expect(parseLesson(writeLesson(lesson))).toEqual(lesson);
  }
});

test("each goal that needs no words of its own has a sentence in both languages", () => {
  const values = (type) =>
    read("../src/api/types.ts")
      .match(`type ${type} = (.*);`)[1]
      .match(/[a-z-]+/g);
  const picks = values("PickGoal").filter((pick) => !["named", "flips"].includes(pick));
  const tasks = [...values("MoveGoal").map((goal) => `move-${goal}`), ...picks.map((pick) => `pick-${pick}`)];
  expect(Object.keys(DEFAULT_WORDS.say).sort()).toEqual([...tasks, "read", "finish", "game"].sort());
  const { title, step } = readLesson('format = 1\n[[step]]\nmove = ["best"]');
  expect([title, step[0].say, step[0].done].map(worded)).toEqual([
    "Positions to think about",
    "Find the best move.",
    "That is right.",
  ]);
});

test("words are told by their letters, and every built-in text by its own language", () => {
  expect(["e5 f6 [لبه](unbalanced-edge)", "Play {black} at گوشه now", "f5!"].map(languageOf)).toEqual([
    "fa",
    "en",
    undefined,
  ]);
  for (const { say } of LESSONS.flatMap(({ lesson }) => lesson.step)) {
    expect([languageOf(say.en), languageOf(say.fa)]).toEqual(["en", "fa"]);
  }
  expect(worded({ en: " ", fa: "درس ۱!" })).toBe("\u2067درس ۱!\u2069");
});

test("a restored lesson has the steps of both copies, each as it was last changed", () => {
  const step = (key, updatedAt, en) => ({ key, updatedAt, step: { say: { en, fa: "" } } });
  const here = { ...MADE, updatedAt: 9, steps: [step("b", 1, "old"), step("a", 9, "mine")] };
  const brought = {
    ...MADE,
    updatedAt: 5,
    steps: [step("a", 1, "old"), step("c", 2, "new"), step("b", 5, "theirs")],
  };
  const merged = MADE_KIND.merge(here, brought);
  expect(merged.steps.map(({ step }) => step.say.en)).toEqual(["theirs", "mine", "new"]);
  expect([MADE_KIND.merge(merged, brought), MADE_KIND.merge(brought, here)]).toEqual([merged, merged]);
  expect(MADE_KIND.isSound({ ...here, steps: [{ key: "a", updatedAt: 1, step: { say: 3 } }] })).toBe(false);
});
