import type { Feature } from "@/app/features";

const words = ["games", "share"];

export default {
  pages: {
    games: { load: () => import("./GamesPage"), words: [...words, "records"] },
    game: { load: () => import("./LinkedGame"), words, tab: "games" },
  },
  slots: { "play-menu": { load: () => import("./ShareRow"), words } },
} satisfies Feature;
