import type { Feature } from "@/app/features";

export default {
  pages: {
    openings: {
      load: () => import("./OpeningsPage"),
      words: ["openings", "analysis", "coach", "reasons", "plain"],
    },
  },
} satisfies Feature;
