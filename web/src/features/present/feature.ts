import { host } from "@/api/host";
import type { Feature } from "@/app/features";

export default {
  pages: {
    present: {
      load: () => import("./PresentPage"),
      words: ["present", "slides", "puzzles", "learn", "coach", "reasons"],
      tab: "learn",
    },
    follow: {
      load: () => import("./FollowPage"),
      words: ["present", "slides", "learn"],
      when: () => host.value.online,
    },
  },
  slots: { "play-menu": { load: () => import("./PresentRow"), words: ["teach"] } },
} satisfies Feature;
