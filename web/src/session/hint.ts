import { batch, effect, signal } from "@preact/signals";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { GameView } from "@/api/types";
import { loadWords, t } from "@/i18n";
import { isPlayingOnline } from "@/online/seats";
import { announce, toast } from "@/ui";
import { playing } from "./current";

let provided: (() => void) | null = null;

export const isHintPending = signal(false);

export function provideHint(handler: () => void): () => void {
  provided = handler;
  return () => {
    if (provided === handler) provided = null;
  };
}

export function hint(): void {
  const view = playing.view.peek();
  if (!view || !playing.isMyTurn.peek() || isHintPending.peek()) return;
  playing.noteHelp();
  if (provided) provided();
  else showBestMove(view).catch(reportError);
}

async function showBestMove(view: GameView): Promise<void> {
  const search = new AbortController();
  const stopWatching = effect(() => {
    if (playing.view.value !== view) search.abort();
  });
  isHintPending.value = true;
  try {
    if (await isPlayingOnline()) return await loadWords(["coach"]).then(() => toast(t("coach-off-online")));
    const { square } = await call("play", { kind: "hint", game: view.game }, search.signal);
    const text = t("play-hint-text", { square });
    batch(() => {
      playing.overlay.value = { marks: [{ square, kind: "ring" }] };
      playing.notice.value = { text, kind: "hint" };
    });
    announce(text);
  } finally {
    isHintPending.value = false;
    stopWatching();
  }
}
