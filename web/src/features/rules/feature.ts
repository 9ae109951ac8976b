import type { Feature } from "@/app/features";

export default {
  pages: { rules: { load: () => import("./RulesPage"), words: ["rules"] } },
} satisfies Feature;
