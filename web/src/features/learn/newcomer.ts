import { setting } from "@/storage/settings";

/** True until the first move or the first lesson. */
export const isNewcomer = setting("offer-course", true);
