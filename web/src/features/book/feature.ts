import type { Feature } from "@/app/features";

export default {
  slots: {
    "analysis-panel": { load: () => import("./BookPanel"), words: ["book"] },
    settings: { load: () => import("./BookSettings") },
  },
} satisfies Feature;
