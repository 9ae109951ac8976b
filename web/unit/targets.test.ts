import { expect, test } from "vitest";
import { tooNewInScript, tooNewInStyles } from "../build/targets.ts";

test.each([
  ["a { height: 100cqw }", "0cqw"],
  ["a { min-height: 100svh }", "0svh"],
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
  ["a { color: red; color: color-mix(in srgb, var(--a), blue) }", "color-mix"],
  ["a { --size: 1px; --size: 1dvh }", "1dvh"],
  ["a { container-type: inline-size }", "container-type: inline-size"],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
  ["a:user-invalid { top: 0 }", "user-invalid"],
  ["@container (width > 1px) { a { top: 0 } }", "@container"],
])("%s is too new", (source, what) => {
  expect(tooNewInStyles(source)).toEqual([what]);
});

test.each([
  "a { height: 100vh; height: 100svh }",
  "@supports (height: 1cqw) { a { height: 100cqw } }",
  "a:has(b) { aspect-ratio: 1; width: min(1px, 2vw) }",
])("%s is fine", (source) => {
  expect(tooNewInStyles(source)).toEqual([]);
});

test("newer built-ins are found, and older ones pass", () => {
  const newer = "a.toSorted(); AbortSignal.any([]); Promise.withResolvers(); /(?<=a)b/";
  expect(tooNewInScript(newer)).toEqual(["AbortSignal.any", "Promise.withResolvers", "toSorted", "(?<="]);
  expect(
    tooNewInScript("a.at(-1).findLast(f).toString(); Object.hasOwn(a, 'b'); URL.createObjectURL(a)"),
  ).toEqual([]);
});
