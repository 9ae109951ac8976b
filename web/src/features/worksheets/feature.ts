import type { Feature } from "@/app/features";

export default {
  pages: {
    worksheet: {
      load: () => import("./WorksheetPage"),
      words: ["worksheet", "slides", "puzzles", "learn", "coach", "reasons"],
      tab: "learn",
    },
  },
} satisfies Feature;
