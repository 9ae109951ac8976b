import { host } from "@/api/host";
import type { Feature } from "@/app/features";
import { setting } from "@/storage/settings";

const words = ["events", "event-errors", "online", "players", "share"];
const joined = setting<string>("joined-event", "");

export default {
  pages: {
    events: { load: () => import("./EventsPage"), words: [...words, "paper", "records", "games"] },
    event: { load: () => import("./PublicPage"), words, tab: "events", when: () => host.value.online },
  },
  slots: {
    header: {
      load: () => import("./RoundCall"),
      words: ["events"],
      when: () => host.value.online && joined.value !== "",
    },
  },
} satisfies Feature;
