import { expect, test } from "vitest";
import { Words } from "@/i18n/bundle";

test("Persian writes a count of one as a word", () => {
  const words = new Words("fa");
  words.add("discs = { COUNT($count) } مهره");
  const said = [1, 21].map((count) => words.say("discs", { count }).replace(/[\u2068\u2069]/g, ""));
  expect(said).toEqual(["یک مهره", "۲۱ مهره"]);
});
