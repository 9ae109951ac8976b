import { stores } from "./stores";

/** Once there is something to lose, asks the browser not to evict it. Firefox asks the player, so not before. */
export function askToKeepData(): void {
  const stops = [stores.games, stores.documents].map((store) =>
    store.subscribe(({ fromOtherTab, keys }) => {
      if (fromOtherTab || keys.length === 0) return;
      for (const stop of stops) stop();
      // Plain HTTP has no `navigator.storage`.
      navigator.storage?.persist?.().catch(() => {});
    }),
  );
}

/** Every browser on an iPhone or iPad deletes a site's data after a week without a visit, unless it is installed. */
export function forgetsAfterAWeek(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac.
  const isApple =
    /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return isApple && !(navigator as { standalone?: boolean }).standalone;
}
