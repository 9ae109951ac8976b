import type { StoreName } from "./database";
import { openStore, type Store } from "./store";

/** All that the browser keeps, as a backup sees it. */
export const stores: Record<StoreName, Store<unknown>> = {
  games: openStore("games"),
  settings: openStore("settings"),
  documents: openStore("documents"),
};
