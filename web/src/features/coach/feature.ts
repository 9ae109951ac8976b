import type { Feature } from "@/app/features";
import { currentGame } from "@/session/state";
import { coachOn } from "./setting";

const isCoachedGame = (): boolean => currentGame.value?.coached === true;
const toggle = { load: () => import("./CoachSwitch"), words: ["coach"] };

export default {
  slots: {
    "play-panel": {
      load: () => import("./CoachPanel"),
      words: ["coach", "reasons"],
      when: () => coachOn.value || isCoachedGame(),
    },
    "play-menu": { ...toggle, when: () => !isCoachedGame() },
    "new-game": toggle,
    settings: { load: () => import("./CoachSettings"), words: ["coach"] },
  },
} satisfies Feature;
