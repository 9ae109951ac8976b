import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GameSpec, Hint } from "@/api/types";
import { useCall } from "@/api/useCall";
import type { Mark } from "@/board/geometry";
import { lineEndMarks, reasonMarks, withBetter } from "@/coaching/marks";
import { TermLink } from "@/coaching/TermLink";
import { useShowMe } from "@/coaching/useShowMe";
import { ShowMeButton } from "@/coaching/Verdict";
import { isBeginner } from "@/coaching/voice";
import { reasonText, yesNo } from "@/coaching/wording";
import { t } from "@/i18n";
import { announce, Button, ErrorNote, Note } from "@/ui";
import { useOverlay } from "./useOverlay";

const [IDEA, AREA] = [1, 2];
const GLIMPSE_PLIES = 4;

/** Step 1 is the idea, step 2 the area, and any later step the move. */
export function HintNote(props: { game: GameSpec; step: number; onMore: () => void }): JSX.Element {
  const { game, step, onMore } = props;
  const { reply, error, retry } = useCall("coach", { kind: "hint", game });
  const hint = reply?.hint;
  const showMe = useShowMe(hint);
  const text = hint ? textOf(hint, step) : t("coach-thinking");
  useOverlay(showMe.scene ?? { marks: hint && marksOf(hint, step) }, [hint, step, showMe.scene]);
  useEffect(() => announce(text), [text]);
  if (error) return <ErrorNote error={error} retry={retry} />;

  const reason = hint?.reasons[0];
  const show = (): void =>
    showMe.start(
      reason && reason.line[0] === hint.best
        ? { game, line: reason.line, marks: lineEndMarks(reason) }
        : { game, line: hint?.line.slice(0, GLIMPSE_PLIES) ?? [] },
    );
  const action =
    step > AREA ? (
      <ShowMeButton showMe={showMe} onShow={show} compact />
    ) : (
      <Button small onClick={onMore}>
        {t(step === IDEA ? "coach-hint-where" : "coach-hint-which")}
      </Button>
    );
  return (
    <div class="coach-note">
      <Note actions={hint && action}>
        {text} {step > AREA && <TermLink reason={reason} />}
      </Note>
    </div>
  );
}

function textOf({ idea, area, best, reasons, exact }: Hint, step: number): string {
  if (step === IDEA) return idea ? t(`reason-${idea}.idea`) : t("coach-hint-no-idea");
  const text = reasons[0] && reasonText(reasons[0]);
  if (isBeginner()) return step === AREA ? t("plain-hint-area") : [t("plain-hint-move"), text].join(" ");
  if (step === AREA) return t("coach-hint-area", { first: area[0] ?? "", last: area.at(-1) ?? "" });
  if (text?.includes(best)) return text;
  return [t("coach-hint-move", { move: best, exact: yesNo(exact) }), text].filter(Boolean).join(" ");
}

function marksOf({ area, best, reasons: [reason] }: Hint, step: number): Mark[] {
  if (step === IDEA) return [];
  if (step === AREA) return area.map((square) => ({ square, kind: "fill" }));
  return withBetter(reason ? reasonMarks(reason) : { marks: [], arrows: [] }, best).marks;
}
