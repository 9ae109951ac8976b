import type { Feature } from "@/app/features";
import { currentGame } from "@/session/state";
import { isNewcomer } from "./newcomer";

export default {
  pages: {
    learn: { load: () => import("./LearnPage"), words: ["learn", "exercise", "coach", "reasons"] },
  },
  slots: {
    "play-panel": { load: () => import("./Welcome"), words: ["welcome"], when: () => isNewcomer.value },
    "play-end": {
      load: () => import("./BackToCourse"),
      words: ["welcome"],
      when: () => currentGame.value?.coached === true,
    },
  },
} satisfies Feature;
