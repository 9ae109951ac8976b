import type { Feature } from "@/app/features";

export default {
  slots: { "analysis-panel": { load: () => import("./ExplorerPanel"), words: ["explorer", "games"] } },
} satisfies Feature;
