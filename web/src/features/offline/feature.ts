import { hasServer } from "@/api/call";
import type { Feature } from "@/app/features";

const onSite = { words: ["offline"], when: (): boolean => !hasServer };

export default {
  slots: {
    header: { load: () => import("./OfflineStatus"), ...onSite },
    settings: { load: () => import("./OfflineSettings"), ...onSite },
  },
} satisfies Feature;
