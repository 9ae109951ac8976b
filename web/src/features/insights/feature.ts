import type { Feature } from "@/app/features";
import { isReviewing } from "./setting";

export default {
  pages: {
    insights: {
      load: () => import("./InsightsPage"),
      words: ["insights", "coach", "reasons"],
      tab: "progress",
    },
  },
  slots: {
    header: { load: () => import("./Reviewer"), words: ["insights"], when: () => isReviewing.value },
    "game-menu": { load: () => import("./SideChoice"), words: ["insights"] },
  },
} satisfies Feature;
