import type { Feature } from "@/app/features";

export default {
  pages: {
    progress: { load: () => import("./ProgressPage"), words: ["progress", "learn", "puzzles", "reasons"] },
  },
} satisfies Feature;
