import type { Feature } from "@/app/features";

export default {
  pages: {
    progress: { load: () => import("./ProgressPage"), words: ["progress", "path", "puzzles"] },
  },
} satisfies Feature;
