import { setting } from "@/storage/settings";

/** Whether this device has a pupil, or still has something of one to send. Nothing of classes loads without it. */
export const isInClass = setting("in-class", false);

/** The code of the class that this device was last in, where the next child finds the names. */
export const lastCode = setting<string>("class-code", "");
