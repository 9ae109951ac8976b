import { computed, signal } from "@preact/signals";
import type { Color, Frame, GameView } from "@/api/types";
import type { Arrow, Mark } from "@/board/geometry";
import type { SavedGame } from "@/storage/games";

export interface Overlay {
  marks?: readonly Mark[];
  arrows?: readonly Arrow[];
  /** Shown in place of the game, which takes no move meanwhile. */
  frame?: Frame;
}

/** Only `session.ts` changes the game, its view and its frames. */
export const currentGame = signal<SavedGame | null>(null);
export const currentView = signal<GameView | null>(null);
/** Each position of the game from the first, those that Redo would bring back included. */
export const frames = signal<readonly Frame[]>([]);
export const failure = signal<unknown>(null);
export const isThinking = signal(false);

export const overlay = signal<Overlay | null>(null);
/** An answer to the player's last tap, which lasts until the game changes. */
export const notice = signal<{ text: string; kind: "hint" | "refusal" } | null>(null);

export const movesMade = computed(() => (currentGame.value?.game.moves.length ?? 0) / 2);
export const currentFrame = computed(() => frames.value[movesMade.value] ?? null);

export function isHuman(color: Color | null): boolean {
  return color !== null && !currentGame.value?.players[color].level;
}

export const isMyTurn = computed(
  () => !currentGame.value?.result && isHuman(currentFrame.value?.turn ?? null),
);

/** Where Undo leads: the last position in which a person was to move. */
export const undoTarget = computed(() => {
  if (currentGame.value?.result?.reason === "resign") return movesMade.value;
  const turns = frames.value.slice(0, movesMade.value).map((frame) => isHuman(frame.turn));
  return turns.includes(true) ? turns.lastIndexOf(true) : null;
});

/** Where Redo leads: the next such position, or as far as the undone moves go. */
export const redoTarget = computed(() => {
  const end = frames.value.length - 1;
  if (end <= movesMade.value || currentGame.value?.result) return null;
  return frames.value.findIndex((frame, at) => at > movesMade.value && (at === end || isHuman(frame.turn)));
});
