import { useLayoutEffect } from "preact/hooks";
import { rewriteAddress, route } from "./router";

/** Keeps a screen's place in the address, for a reload or a link. */
export function useAddress(hash: string): void {
  useLayoutEffect(() => {
    const address = location.hash;
    // Browsers limit how often the address may change, and a held arrow key would pass that.
    const timer = setTimeout(() => {
      // A link that was followed meanwhile must not be written over.
      if (location.hash === address) rewriteAddress(hash);
    }, 150);
    return () => clearTimeout(timer);
  }, [hash, route.value]);
}
