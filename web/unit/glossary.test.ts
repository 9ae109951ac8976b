import { expect, test, vi } from "vitest";
import { search } from "@/features/rules/search";
import { GLOSSARY } from "@/lessons/reference";

vi.mock("@/i18n", () => ({}));

const found = (typed) => search(GLOSSARY, typed).map(({ id }) => id);

test("every entry is found by its name in each language", () => {
  for (const { id, title } of GLOSSARY) {
    for (const name of [title.en, title.en.toUpperCase(), title.fa]) expect(found(name)).toContain(id);
  }
});

test.each([
  ["گوه", "wedge"],
  ["زوجيت", "parity"],
  ["تحرك", "mobility"],
  ["حرکت ارام", "quiet-move"],
  ["بازی بینقص", "perfect-play"],
  ["بی نقص", "perfect-play"],
  ["مهرۀ پایدار", "stability"],
  ["wipeout", "wipeout"],
  ["C-square", "c-square"],
])("%s finds %s first", (typed, id) => {
  expect(found(typed)[0]).toBe(id);
});

test("an entry that only mentions a word comes after the one that it names", () => {
  expect(found("sacrifice")).toEqual(["sacrifice", "unbalanced-edge"]);
  expect(found("(.*")).toEqual([]);
});
