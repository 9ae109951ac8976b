import type { Feature } from "@/app/features";
import PlayPage from "./PlayPage";

export default {
  // It is the first screen. Loaded apart, it would come as twenty small files, one round trip after another.
  pages: { play: { load: async () => ({ default: PlayPage }) } },
  slots: { settings: { load: () => import("./remarks/RemarksSettings") } },
} satisfies Feature;
