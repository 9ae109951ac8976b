/** The parts of the path, in order. A placement is stored under one of these names. */
export const LANDS = ["garden", "orchard", "forest", "desert", "mountains", "qaf"] as const;
export type Land = (typeof LANDS)[number];
