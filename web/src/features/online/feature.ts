import { host } from "@/api/host";
import type { Feature } from "@/app/features";

const shared = { words: ["online", "share"], when: () => host.value.online };

export default {
  pages: { online: { load: () => import("./OnlinePage"), ...shared } },
  slots: {
    "new-game": { load: () => import("./OnlineRow"), ...shared },
    header: { load: () => import("./WayBack"), when: shared.when },
  },
} satisfies Feature;
