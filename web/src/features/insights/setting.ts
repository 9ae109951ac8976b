import { setting } from "@/storage/settings";

/** Whether the player's games are reviewed in the background. As a setting it outlasts a reload, and holds in every tab. */
export const isReviewing = setting("review-games", false);
