import type { Feature } from "@/app/features";

export default {
  pages: {
    puzzles: {
      load: () => import("./PuzzlesPage"),
      words: ["puzzles", "drills", "exercise", "coach", "reasons", "plain", "teach"],
    },
  },
} satisfies Feature;
