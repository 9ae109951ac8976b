import { effect, signal } from "@preact/signals";
import type { GameSpec, Judgement } from "@/api/types";
import { isCoaching } from "./setting";

export interface Offer {
  before: GameSpec;
  judgement: Judgement;
  /** Lets the game go on. */
  decline: () => void;
}

/** It belongs to the game and not to the panel, so that it outlasts a visit to another page. */
export const offer = signal<Offer | null>(null);

/** Resolves when the player plays on, the game changes, or the coach is switched off. */
export function offerTakeBack(before: GameSpec, judgement: Judgement, moved: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const decline = (): void => {
      if (offer.peek()?.judgement === judgement) offer.value = null;
      resolve();
    };
    moved.addEventListener("abort", decline);
    offer.value = { before, judgement, decline };
  });
}

effect(() => {
  if (!isCoaching()) offer.value?.decline();
});
