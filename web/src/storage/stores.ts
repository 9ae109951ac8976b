import type { StoreName } from "./database";
import { openStore, type WholeStore } from "./store";

/** All that the browser keeps, as a backup sees it. */
export const stores: Record<StoreName, WholeStore<unknown>> = {
  games: openStore("games"),
  settings: openStore("settings"),
  documents: openStore("documents"),
};
