import type { Feature } from "@/app/features";

export default {
  pages: {
    analysis: { load: () => import("./AnalysisPage"), words: ["analysis", "coach", "play", "teach"] },
  },
} satisfies Feature;
