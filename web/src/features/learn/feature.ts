import type { Feature } from "@/app/features";
import { playing } from "@/session";
import { isNewcomer } from "./newcomer";

export default {
  pages: {
    learn: { load: () => import("./LearnPage"), words: ["learn", "exercise", "coach", "reasons", "plain"] },
  },
  slots: {
    "play-panel": { load: () => import("./Welcome"), words: ["welcome"], when: () => isNewcomer.value },
    "play-end": {
      load: () => import("./BackToCourse"),
      words: ["welcome"],
      when: () => playing.game.value?.coached === true,
    },
  },
} satisfies Feature;
