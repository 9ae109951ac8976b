import type { Feature } from "@/app/features";

export default {
  pages: {
    review: {
      load: () => import("./ReviewPage"),
      words: ["review", "games", "coach", "reasons", "plain", "book", "teach"],
      tab: "games",
    },
  },
  slots: {
    "play-end": { load: () => import("./ReviewButton"), words: ["review"] },
    "play-menu": { load: () => import("./ReviewRow"), words: ["review"] },
  },
} satisfies Feature;
