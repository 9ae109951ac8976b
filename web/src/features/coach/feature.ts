import type { Feature } from "@/app/features";
import { isCoachedGame, isCoaching } from "./setting";

const toggle = { load: () => import("./CoachSwitch"), words: ["coach"] };

export default {
  slots: {
    "play-panel": {
      load: () => import("./CoachPanel"),
      words: ["coach", "reasons", "plain"],
      when: isCoaching,
    },
    "play-menu": { ...toggle, when: () => !isCoachedGame() },
    "new-game": toggle,
    settings: { load: () => import("./CoachSettings"), words: ["coach"] },
  },
} satisfies Feature;
