import "./coach.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { GameSpec, GameView, Judgement, Reason, ReasonKind } from "@/api/types";
import { isBeginner } from "@/coaching/voice";
import { reasonText } from "@/coaching/wording";
import { t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { playing, provideHint } from "@/session";
import { toast } from "@/ui";
import { useFirstGames } from "./firstGames";
import { HintNote } from "./HintNote";
import { offer, offerTakeBack } from "./offer";
import { isAskedFor, isCoaching } from "./setting";
import { TakeBack } from "./TakeBack";

/** Finds that a learner would not know to be proud of. */
const PRAISED: ReasonKind[] = ["sacrifice", "safe-x-square", "wins-corner", "guards-corner", "wedge"];

const PATIENCE_MS = 1500;

/** How far the hint has gone in a position. Like the offer, it outlasts a look at the glossary. */
const hint = signal<{ view: GameView | null; step: number }>({ view: null, step: 0 });

function hintFurther(): void {
  const [old, view] = [hint.peek(), playing.view.peek()];
  hint.value = { view, step: old.view === view ? old.step + 1 : 1 };
}

/** Nothing, if the coach fails, or was not asked for and is slow: the game must go on. */
async function judged(game: GameSpec, signal: AbortSignal): Promise<Judgement | undefined> {
  const asked = call("coach", { kind: "judge", game }, signal).then(({ judgement }) => judgement);
  if (isAskedFor()) return asked.catch((error: unknown) => void reportError(error));
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([asked.catch(() => undefined), late]);
}

/** A toast has no marks on the board to point at. */
function praise(reason: Reason): string {
  return isBeginner() ? t(`plain-${reason.kind}.toast`) : reasonText(reason);
}

/** The coach on the play screen: hints in steps, and a word after a serious mistake. */
export default function CoachPanel(): JSX.Element | null {
  const isSilent = useLiveOnline() === true;
  const view = playing.view.value;
  useFirstGames();

  useEffect(() => provideHint(isSilent ? () => toast(t("coach-off-online")) : hintFurther), [isSilent]);

  useEffect(() => {
    if (isSilent) return;
    const leaving = new AbortController();
    const stopListening = playing.afterMyMove(async ({ before, square, signal }) => {
      const judgement = await judged({ ...before, moves: before.moves + square }, signal);
      if (!judgement) return;
      const [reason] = judgement.reasons;
      if (playing.game.peek()?.result || !isCoaching()) return;
      if (reason && PRAISED.includes(reason.kind) && !leaving.signal.aborted) toast(praise(reason));
      if (isBeginner() ? judgement.obvious : judgement.serious)
        await offerTakeBack(before, judgement, signal);
    });
    document.documentElement.dataset.coach = "on";
    return () => {
      delete document.documentElement.dataset.coach;
      stopListening();
      leaving.abort();
    };
  }, [isSilent]);

  if (offer.value) return <TakeBack offer={offer.value} />;
  if (!view || hint.value.view !== view) return null;
  return <HintNote game={view.game} step={hint.value.step} onMore={hintFurther} />;
}
