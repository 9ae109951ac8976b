import type { Feature } from "@/app/features";

export default {
  slots: {
    header: { load: () => import("./OfflineStatus"), words: ["offline"] },
    settings: { load: () => import("./OfflineSettings"), words: ["offline"] },
  },
} satisfies Feature;
