import { expect, test, vi } from "vitest";
import { readSearch } from "@/records/search";

vi.mock("@/i18n", () => ({}));
vi.mock("@/i18n/format", () => ({}));

test.each(["f5 d6 c3", "F5-D6", "1.f5, 2.d6", "f5d"])(
  "%s finds the games that begin so, and no others",
  (typed) => {
    const finds = (moves) => readSearch(typed)({ game: { moves } }, () => ({ text: "", days: [] }));
    expect([finds("f5d6c3d3"), finds("f5f6e6d6c3")]).toEqual([true, false]);
  },
);
