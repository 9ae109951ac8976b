import "./coach.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { ReasonKind } from "@/api/types";
import { reasonText } from "@/coaching/wording";
import { t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { afterMyMove, currentGame, currentView, provideHint } from "@/session";
import { toast } from "@/ui";
import { HintNote } from "./HintNote";
import { type Offer, TakeBack } from "./TakeBack";

/** Finds that a learner would not know to be proud of. */
const PRAISED: ReasonKind[] = ["sacrifice", "safe-x-square", "wins-corner", "guards-corner", "wedge"];

/** The coach on the play screen: hints in steps, and a word after a serious mistake. */
export default function CoachPanel(): JSX.Element | null {
  const isSilent = useLiveOnline() === true;
  const view = currentView.value;
  const [hint, setHint] = useState({ view, step: 0 });
  const [offer, setOffer] = useState<Offer | null>(null);

  useEffect(
    () =>
      provideHint(() => {
        if (isSilent) return toast(t("coach-off-online"));
        const now = currentView.peek();
        setHint((old) => ({ view: now, step: old.view === now ? old.step + 1 : 1 }));
      }),
    [isSilent],
  );

  useEffect(() => {
    if (isSilent) return;
    const leaving = new AbortController();
    const stopListening = afterMyMove(async ({ before, square, signal }) => {
      const game = { ...before, moves: before.moves + square };
      const { judgement } = await call("coach", { kind: "judge", game }, signal).catch((error: unknown) => {
        reportError(error);
        throw error;
      });
      const [reason] = judgement.reasons;
      if (leaving.signal.aborted || currentGame.peek()?.result) return;
      if (reason && PRAISED.includes(reason.kind)) toast(reasonText(reason));
      if (!judgement.serious) return;
      await new Promise<void>((resolve) => {
        setOffer({ before, judgement, decline: resolve });
        for (const ending of [signal, leaving.signal]) ending.addEventListener("abort", () => resolve());
      });
      setOffer(null);
    });
    document.documentElement.dataset.coach = "on";
    return () => {
      delete document.documentElement.dataset.coach;
      stopListening();
      leaving.abort();
    };
  }, [isSilent]);

  if (offer) return <TakeBack offer={offer} />;
  if (!view || hint.view !== view || hint.step === 0) return null;
  return <HintNote game={view.game} step={hint.step} onMore={() => setHint({ view, step: hint.step + 1 })} />;
}
