import { setting } from "@/storage/settings";

export const remarksOn = setting("remarks", true);
