import type { Feature } from "@/app/features";

export default {
  pages: {
    lessons: {
      load: () => import("./LessonsPage"),
      words: ["maker", "lesson-check", "learn", "share", "analysis", "exercise", "coach", "reasons", "plain"],
      tab: "learn",
    },
  },
  slots: { position: { load: () => import("./AddToLesson"), words: ["maker"] } },
} satisfies Feature;
