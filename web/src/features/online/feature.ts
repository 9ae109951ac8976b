import { host } from "@/api/host";
import type { Feature } from "@/app/features";

const when = (): boolean => host.value.online;

export default {
  pages: { online: { load: () => import("./OnlinePage"), words: ["online", "players", "share"], when } },
  slots: {
    "new-game": { load: () => import("./OnlineRow"), words: ["online"], when },
    header: { load: () => import("./WayBack"), when },
  },
} satisfies Feature;
