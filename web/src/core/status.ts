import { signal } from "@preact/signals";

/** The download that is under way, with its share from 0 to 1. */
export const progress = signal<{ what: "core" | "weights"; share: number } | null>(null);

/** `unavailable` where there are no service workers, as on plain HTTP; `no-core` where the server does the work. */
export const offline = signal<"preparing" | "ready" | "unavailable" | "no-core" | "failed">("preparing");

/** Whether this visit is the one that made the app ready. */
export const becameReady = signal(false);

/** Switches to a release that has been downloaded. */
export const applyUpdate = signal<(() => void) | null>(null);

/** Asks the browser to install the app, where it offers to. */
export const install = signal<(() => void) | null>(null);
