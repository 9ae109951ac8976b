import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * The state of a history entry that belongs to a screen with something open over it. Level 0 is the screen.
 * Closing by a button leaves its entry behind, and Back later passes over it: to remove it at once would
 * take `history.back()`, which ends too late for a link that is followed by the same tap.
 */
interface Entry {
  screen: number;
  level: number;
  /** The address of the entry below. */
  below?: string;
}

const open = new Set<{ level: number; close: () => void }>();
let here: Entry | null = history.state;

addEventListener("popstate", () => {
  const [from, to] = [here, history.state as Entry | null];
  here = to;
  const level = to && to.screen === from?.screen ? to.level : null;
  const closing = [...open].filter((one) => one.level > (level ?? 0));
  for (const one of closing) one.close();
  if (closing.length === 0 && from && level !== null && level < from.level) history.back();
});

/** While the component is there, the browser's Back calls `onClose` and stays on the page. */
export function useBackCloses(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const one = { level: takeEntry().level, close: () => latest.current() };
    open.add(one);
    return () => void open.delete(one);
  }, []);
}

function takeEntry(): Entry {
  const top: Entry = history.state ?? { screen: Math.random(), level: 0 };
  const isSpare = top.below === location.href && [...open].every(({ level }) => level < top.level);
  here = isSpare ? top : { screen: top.screen, level: top.level + 1, below: location.href };
  if (!isSpare) {
    history.replaceState(top, "");
    history.pushState(here, "");
  }
  return here;
}
