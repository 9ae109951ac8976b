import { hasServer } from "@/api/call";
import type { Feature } from "@/app/features";

const shared = { words: ["online", "share"], when: () => hasServer };

export default {
  pages: { online: { load: () => import("./OnlinePage"), ...shared } },
  slots: {
    "new-game": { load: () => import("./OnlineRow"), ...shared },
    header: { load: () => import("./WayBack"), when: shared.when },
  },
} satisfies Feature;
