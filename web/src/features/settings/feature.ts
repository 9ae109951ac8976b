import type { Feature } from "@/app/features";

export default {
  pages: { settings: { load: () => import("./SettingsPage"), words: ["settings"] } },
} satisfies Feature;
