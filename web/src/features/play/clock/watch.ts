import { playing } from "@/session";

/** A page that is closing may not live to see its write reach IndexedDB, so it also leaves word here. */
const LEFT_KEY = "gusheh-clock-left";

interface Leaving {
  id: string;
  updatedAt: number;
  at: number;
}

/** While the game is on the screen, ends it when a time runs out, and pauses it when the screen goes away. */
export function watchClock(): () => void {
  let timer: number | undefined;
  const check = (): void => {
    clearTimeout(timer);
    const game = playing.game.peek();
    const left = leaving();
    if (game && left?.id === game.id && left.updatedAt === game.updatedAt) playing.clock.pause(left.at);
    else if (game?.clock?.running && !playing.clock.endIfOut())
      timer = window.setTimeout(check, playing.clock.left(game.clock.running.color));
  };
  const stopFollowing = playing.game.subscribe(check);
  const onHidden = (): void => void (document.hidden && leave());
  document.addEventListener("visibilitychange", onHidden);
  addEventListener("pagehide", leave);
  return () => {
    stopFollowing();
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", onHidden);
    removeEventListener("pagehide", leave);
    leave();
  };
}

function leave(): void {
  const [game, at] = [playing.game.peek(), Date.now()];
  if (!game || !playing.clock.pause(at)) return;
  try {
    localStorage.setItem(
      LEFT_KEY,
      JSON.stringify({ id: game.id, updatedAt: game.updatedAt, at } satisfies Leaving),
    );
  } catch {
    // Where storage is blocked, a banner already says that a reload loses the game.
  }
}

function leaving(): Leaving | null {
  try {
    return JSON.parse(localStorage.getItem(LEFT_KEY) ?? "null");
  } catch {
    return null;
  }
}
