import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GameSpec, Judgement } from "@/api/types";
import { judgementMarks } from "@/coaching/marks";
import { TermLink } from "@/coaching/TermLink";
import { useShowMe } from "@/coaching/useShowMe";
import { demonstration, ShowMeButton } from "@/coaching/Verdict";
import { lossText, verdictText } from "@/coaching/wording";
import { t } from "@/i18n";
import { undo } from "@/session";
import { showNumbers } from "@/storage/preferences";
import { announce, Button } from "@/ui";
import { useOverlay } from "./useOverlay";

export interface Offer {
  before: GameSpec;
  judgement: Judgement;
  /** Lets the game go on. */
  decline: () => void;
}

export function TakeBack({ offer: { before, judgement, decline } }: { offer: Offer }): JSX.Element {
  const showMe = useShowMe(judgement);
  const [reason] = judgement.reasons;
  const text = verdictText(judgement);
  useOverlay(showMe.scene ?? judgementMarks(judgement), [judgement, showMe.scene]);
  useEffect(() => announce(`${text} ${t("coach-offer")}`), [text]);
  return (
    <section class="take-back" aria-label={t("coach-offer")}>
      <p>
        {text} {showNumbers.value && <span class="muted">({lossText(judgement)}) </span>}
        <TermLink reason={reason} />
      </p>
      <div class="take-back-actions">
        <Button kind="primary" small onClick={undo}>
          {t("coach-take-back")}
        </Button>
        <ShowMeButton showMe={showMe} onShow={() => showMe.start(demonstration(before, judgement, reason))} />
        <Button small onClick={decline}>
          {t("coach-play-on")}
        </Button>
      </div>
    </section>
  );
}
