import type { Feature } from "@/app/features";

export default {
  pages: { play: { load: () => import("./PlayPage") } },
  slots: { settings: { load: () => import("./remarks/RemarksSettings") } },
} satisfies Feature;
