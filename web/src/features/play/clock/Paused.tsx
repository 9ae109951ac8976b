import "@/board/paused.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { focusBoard } from "@/board/useGrid";
import { t } from "@/i18n";
import { Hoopoe } from "@/scenery/Hoopoe";
import { playing } from "@/session";
import { announce, Button } from "@/ui";

/** Covers the board, so that a pause is no free time to think. */
export default function Paused(): JSX.Element {
  useEffect(() => announce(t("clock-paused.about")), []);
  const resume = (): void => {
    playing.clock.resume();
    announce(t("clock-resumed"));
    focusBoard();
  };
  return (
    <div class="paused">
      <Hoopoe pose="sleep" />
      <h2>{t("clock-paused")}</h2>
      <Button kind="primary" icon="start" onClick={resume}>
        {t("clock-resume")}
      </Button>
    </div>
  );
}
