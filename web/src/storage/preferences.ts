import { setting } from "./settings";

export const APPEARANCES = ["auto", "light", "dark"] as const;
export const DISC_THEMES = ["classic", "tile", "walnut", "green"] as const;

export const appearance = setting<(typeof APPEARANCES)[number]>("appearance", "auto", APPEARANCES);
export const discTheme = setting<(typeof DISC_THEMES)[number]>("disc-theme", "classic", DISC_THEMES);
export const reduceMotion = setting("reduce-motion", false);
export const soundOn = setting("sound", true);
export const showLegal = setting("show-legal", true);
export const showStable = setting("show-stable", false);
export const showCoordinates = setting("show-coordinates", true);
/** The experts' layer: evaluations and losses in discs. */
export const showNumbers = setting("show-numbers", false);
/** Whether the top level plays from the opening book, and analysis and review show it. */
export const bookOn = setting("opening-book", true);
