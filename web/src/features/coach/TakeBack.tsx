import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { focusBoard } from "@/board/useGrid";
import { judgementMarks } from "@/coaching/marks";
import { TermLink } from "@/coaching/TermLink";
import { useShowMe } from "@/coaching/useShowMe";
import { demonstration, ShowMeButton } from "@/coaching/Verdict";
import { lossText, verdictText } from "@/coaching/wording";
import { t } from "@/i18n";
import { undo } from "@/session";
import { showNumbers } from "@/storage/preferences";
import { announce, Button } from "@/ui";
import type { Offer } from "./offer";
import { useOverlay } from "./useOverlay";

export function TakeBack({ offer: { before, judgement, decline } }: { offer: Offer }): JSX.Element {
  const showMe = useShowMe(judgement);
  const [reason] = judgement.reasons;
  const text = verdictText(judgement);
  useOverlay(showMe.scene ?? judgementMarks(judgement), [judgement, showMe.scene]);
  useEffect(() => announce(`${text} ${t("coach-offer")}`), [text]);
  const answer = (act: () => void) => (): void => {
    act();
    focusBoard();
  };
  return (
    <section class="take-back" aria-label={t("coach-offer")}>
      <p>
        {text} {showNumbers.value && <span class="muted">({lossText(judgement)}) </span>}
        <TermLink reason={reason} />
      </p>
      <div class="take-back-actions">
        <Button kind="primary" small onClick={answer(undo)}>
          {t("coach-take-back")}
        </Button>
        <ShowMeButton showMe={showMe} onShow={() => showMe.start(demonstration(before, judgement, reason))} />
        <Button small onClick={answer(decline)}>
          {t("coach-play-on")}
        </Button>
      </div>
    </section>
  );
}
