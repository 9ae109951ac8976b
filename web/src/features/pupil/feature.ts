import { host } from "@/api/host";
import type { Feature } from "@/app/features";
import { isInClass } from "@/classes/inClass";

export default {
  pages: {
    class: {
      load: () => import("./PupilPage"),
      words: ["class", "online", "learn", "puzzles", "exercise", "coach", "reasons", "plain"],
    },
  },
  slots: {
    header: {
      load: () => import("./ClassLink"),
      words: ["class"],
      when: () => host.value.online && isInClass.value,
    },
  },
} satisfies Feature;
