import type { Feature } from "@/app/features";

export default {
  pages: {
    puzzles: {
      load: () => import("./PuzzlesPage"),
      words: ["puzzles", "exercise", "coach", "reasons", "plain"],
    },
  },
} satisfies Feature;
