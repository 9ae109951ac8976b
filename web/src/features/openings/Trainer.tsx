import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAsync } from "@/api/useCall";
import { href, rewriteAddress } from "@/app/router";
import { t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { dueLines, inTurn, lineKey, lines } from "@/openings/lines";
import { daysUntil } from "@/progress/schedule";
import { Button, Empty, Page, Spinner } from "@/ui";
import { DrillBoard } from "./DrillBoard";

/** Today's lines, one after another, beginning with the one whose key is `first`. A new one is shown, then asked. */
export function Trainer({ first }: { first?: string }): JSX.Element {
  const [round, setRound] = useState(0);
  const [shownIn, setShownIn] = useState<number>();
  const isLive = useLiveOnline();
  const { value: all } = useAsync(() => lines.all(), [round]);
  if (!all || isLive === undefined) return <Spinner />;
  const due = dueLines(all);
  const line = (round === 0 && all.find((one) => lineKey(one) === first)) || due[0];
  if (line && !isLive) {
    const isGuided = !line.repetition && shownIn !== round;
    const next = (): void => {
      rewriteAddress(href("openings", "train"));
      setRound(round + 1);
    };
    return (
      <DrillBoard
        key={`${round} ${isGuided}`}
        line={line}
        others={all.filter(({ color }) => color === line.color).map(({ game }) => game)}
        isGuided={isGuided}
        left={due.filter((one) => one !== line).length}
        onNext={isGuided ? () => setShownIn(round) : next}
      />
    );
  }
  const [soonest] = inTurn(all);
  const words = soonest
    ? { title: t("openings-all-done"), text: t("openings-all-done.advice", { days: daysUntil(soonest) }) }
    : { title: t("openings-none"), text: t("openings-none.advice") };
  return (
    <Page title={t("openings-trainer")} back={href("openings", "mine")}>
      {line ? (
        <Empty icon="online" text={t("coach-off-online")} />
      ) : (
        <Empty icon={soonest ? "check" : "openings"} {...words}>
          <Button kind="primary" href={href("openings")}>
            {t("openings-another")}
          </Button>
        </Empty>
      )}
    </Page>
  );
}
