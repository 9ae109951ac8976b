import { expect, test, vi } from "vitest";
import { branches, nearest, promote, prune, unprune, walk } from "@/features/analysis/study";

vi.mock("@/app/router", () => ({}));

const study = (path, ...lines) => ({ root: { size: 8, start: "standard", moves: "" }, lines, path });

test("a move lengthens its line, or begins another", () => {
  expect(walk(study("f5", "f5"), "f5d6").lines).toEqual(["f5d6"]);
  expect(walk(study("f5", "f5d6"), "f5f6").lines).toEqual(["f5d6", "f5f6"]);
  expect(branches(promote(study("f5f6", "f5d6c3", "f5f6")).lines, "f5")).toEqual(["f5f6", "f5d6"]);
});

test("stepping along a line leaves the very same lines, so that nothing is written", () => {
  const before = study("", "f5d6");
  expect(walk(before, "f5").lines).toBe(before.lines);
});

test("undoing a deletion at once gives back what there was, wherever it was made", () => {
  const lines = ["f5d6c3", "f5f6", "f5d6c5f4", "c4"];
  for (const path of ["f5", "f5d6", "f5d6c3", "f5f6", "f5d6c5", "f5d6c5f4", "c4"]) {
    const before = study(path, ...lines);
    expect(prune(before).lines.some((line) => line.startsWith(path))).toBe(false);
    expect(unprune(prune(before), before)).toEqual(before);
  }
});

test("undoing a deletion keeps the moves played since, and the place", () => {
  const before = study("f5d6", "f5d6c3");
  expect(unprune(walk(prune(before), "f5f6e6"), before)).toEqual(study("f5f6e6", "f5d6c3", "f5f6e6"));
  expect(unprune(walk(prune(before), "f5d6c3d3"), before)).toEqual(study("f5d6c3d3", "f5d6c3d3"));
});

test("a place on a line that is gone falls back to where the line branched off", () => {
  expect(["f5d6", "f5f6e6", "c4"].map((path) => nearest(["f5d6c3"], path))).toEqual(["f5d6", "f5", ""]);
});
