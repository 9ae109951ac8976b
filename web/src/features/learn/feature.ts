import "./waiting.css";
import type { Feature } from "@/app/features";
import { isPathGame } from "@/progress/pathGame";
import { playing } from "@/session";
import { isNewcomer } from "./newcomer";

export default {
  pages: {
    learn: {
      load: () => import("./LearnPage"),
      words: ["learn", "lesson-check", "path", "exercise", "coach", "reasons", "plain", "teach"],
    },
  },
  slots: {
    "play-panel": { load: () => import("./Welcome"), words: ["welcome"], when: () => isNewcomer.value },
    "play-end": {
      load: () => import("./BackToPath"),
      words: ["welcome"],
      when: () => isPathGame(playing.game.value),
    },
  },
} satisfies Feature;
