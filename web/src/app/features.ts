import type { ComponentType } from "preact";
import type { GameSpec, Square } from "@/api/types";
import type { GameOptions } from "@/session/options";
import type { SavedGame } from "@/storage/games";
import type { PageProps } from "./router";

/** A component that is loaded when it is first shown. */
export interface Part<Props> {
  load: () => Promise<{ default: ComponentType<Props> }>;
  /** The Fluent files that it needs. */
  words?: string[];
  when?: () => boolean;
}

export interface PagePart extends Part<PageProps> {
  /** The navigation entry to light up, when it is not the page's own. */
  tab?: string;
}

export interface SlotProps {
  "play-panel": object;
  "play-end": { game: SavedGame };
  "play-menu": { game: SavedGame; close: () => void };
  "game-menu": { game: SavedGame };
  "new-game": { options: GameOptions; close: () => void };
  settings: object;
  header: object;
  /** `wrong` is a move that was played there, or that tempts. */
  position: { game: GameSpec; wrong?: Square; look: "row" | "button" | "icon" | "small-icon" };
  "analysis-panel": { game: GameSpec; onMove: (square: Square) => void };
}

export interface Feature {
  pages?: Record<string, PagePart>;
  slots?: { [Name in keyof SlotProps]?: Part<SlotProps[Name]> };
}

const modules = import.meta.glob<{ default: Feature }>("../features/*/feature.ts", { eager: true });

function isShown(part?: { when?: () => boolean }): boolean {
  return part !== undefined && (part.when?.() ?? true);
}

export function findPage(name: string): PagePart | undefined {
  const pages = Object.values(modules).flatMap((module) => Object.entries(module.default.pages ?? {}));
  return pages.find(([key, page]) => key === name && isShown(page))?.[1];
}

/** What fills a slot, each with the path of its feature. */
export function findSlot<Name extends keyof SlotProps>(name: Name): [string, Part<SlotProps[Name]>][] {
  return Object.entries(modules).flatMap(([path, module]) => {
    const part = module.default.slots?.[name] as Part<SlotProps[Name]> | undefined;
    return part && isShown(part) ? [[path, part]] : [];
  });
}
