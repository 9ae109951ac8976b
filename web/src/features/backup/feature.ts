import type { Feature } from "@/app/features";

const words = ["backup"];

export default {
  pages: {
    backup: { load: () => import("./BackupPage"), words: [...words, "offline", "share"], tab: "games" },
  },
  slots: { settings: { load: () => import("./BackupRow"), words } },
} satisfies Feature;
