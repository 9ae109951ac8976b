import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { appearance, discTheme, reduceMotion } from "@/storage/preferences";

export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");
const prefersStill = media("(prefers-reduced-motion: reduce)");

export const isStill = computed(() => reduceMotion.value || prefersStill.value);

/** Keeps the root element's attributes, which the style sheets read, in step with the settings. */
export function applyAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    const isDark = appearance.value === "auto" ? prefersDark.value : appearance.value === "dark";
    root.dataset.theme = isDark ? "dark" : "light";
    root.dataset.discs = discTheme.value;
    root.dataset.motion = isStill.value ? "reduced" : "full";
    const background = getComputedStyle(root).getPropertyValue("--bg");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  });
}
