import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/i18n";

/** What waits for the user. It takes the place of the page's title, for the sake of a hidden tab. */
export const titleAlert = signal<string | null>(null);

export function useTitle(title: string): void {
  const whole = `${titleAlert.value ?? title} · ${t("app-name")}`;
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

/** Binds physical keys (`KeyboardEvent.code`), so that they work on a Persian layout too. Only arrows repeat. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const action = latest.current[event.code];
      const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select");
      const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      if (!action || isTyping || isTaken || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat || event.code.startsWith("Arrow")) action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
