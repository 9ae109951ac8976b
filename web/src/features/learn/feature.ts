import "./waiting.css";
import type { Feature } from "@/app/features";
import { isPathGame } from "@/progress/pathGame";
import { playing } from "@/session";
import { isNewcomer } from "./newcomer";

const HOUR_MS = 3_600_000;
const welcome = { load: () => import("./Welcome"), words: ["welcome"] };
const today = {
  load: () => import("./Today"),
  words: ["welcome", "path", "coach"],
  when: (): boolean => {
    const game = playing.game.value;
    return (
      !!game &&
      !playing.isPlayed &&
      !playing.notice.value &&
      !game.helped &&
      Date.now() - game.createdAt > HOUR_MS
    );
  },
};

export default {
  pages: {
    learn: {
      load: () => import("./LearnPage"),
      words: ["learn", "lesson-check", "path", "exercise", "coach", "reasons", "plain", "teach"],
    },
  },
  slots: {
    get "play-panel"() {
      return isNewcomer.value ? welcome : today;
    },
    "play-end": {
      load: () => import("./BackToPath"),
      words: ["welcome"],
      when: () => isPathGame(playing.game.value),
    },
  },
} satisfies Feature;
