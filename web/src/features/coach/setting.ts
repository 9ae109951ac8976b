import { setting } from "@/storage/settings";

export const coachOn = setting("coach-on", false);
