import type { Feature } from "@/app/features";

export default {
  pages: {
    classes: {
      load: () => import("./TeacherPage"),
      words: [
        "teacher",
        "teach",
        "class",
        "online",
        "players",
        "share",
        "learn",
        "lesson-check",
        "puzzles",
        "coach",
        "reasons",
        "plain",
      ],
      tab: "class",
    },
  },
} satisfies Feature;
