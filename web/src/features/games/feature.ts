import type { Feature } from "@/app/features";

const words = ["games", "share"];

export default {
  pages: {
    games: { load: () => import("./GamesPage"), words: [...words, "records", "paper", "teach"] },
    paper: { load: () => import("./PaperPage"), words: ["games", "paper"], tab: "games" },
    game: { load: () => import("./LinkedGame"), words: [...words, "teach"], tab: "games" },
  },
  slots: { "play-menu": { load: () => import("./ShareRow"), words } },
} satisfies Feature;
