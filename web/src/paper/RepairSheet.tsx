import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CheckedSheet, Color, PaperRepair } from "@/api/types";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Button, ErrorNote, Note, Row, Sheet, toast } from "@/ui";
import type { KeptDraft } from "./draft";
import { ScoreFields } from "./ScoreFields";

const OFFERED = 3;

interface Props {
  draft: KeptDraft;
  /** Undefined while the latest change is being checked. */
  checked?: CheckedSheet;
  error: unknown;
  close: () => void;
}

/** The result on the paper, and the repairs that agree with it. */
export function RepairSheet({ draft, checked, error, close }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const repairs = checked?.repairs ?? [];
  const apply = ({ entries }: PaperRepair): void => {
    const before = draft.now.entries;
    draft.change({ entries });
    close();
    toast(t("paper-repaired"), { label: t("app-undo"), run: () => draft.change({ entries: before }) });
  };
  const done = (
    <Button kind="primary" onClick={close}>
      {t("paper-done")}
    </Button>
  );
  return (
    <Sheet title={t("paper-check")} onClose={close} footer={done}>
      <ScoreFields
        label={t("paper-score")}
        size={draft.now.size}
        value={draft.now.score}
        onChange={(score) => draft.change({ score })}
      />
      <div class="stack paper-repairs" aria-live="polite">
        {error !== undefined && <ErrorNote error={error} />}
        {checked && <Verdict checked={checked} />}
        {repairs.length > 0 && (
          <div class="rows">
            {repairs.slice(0, showsAll ? undefined : OFFERED).map((repair) => (
              <Row
                key={JSON.stringify(repair.slip)}
                icon="edit"
                title={t(`paper-slip-${repair.slip.kind}`, repair.slip)}
                text={repair.score ? t("paper-ends", scoreWords(repair.score)) : t("paper-stops")}
                onClick={() => apply(repair)}
              />
            ))}
          </div>
        )}
        {!showsAll && repairs.length > OFFERED && (
          <Button small onClick={() => setShowsAll(true)}>
            {t("paper-more")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}

function Verdict({ checked: { fault, repairs, score, record } }: { checked: CheckedSheet }): JSX.Element {
  if (fault) {
    const id = repairs.length > 0 ? "paper-repairs" : "paper-no-repair";
    return <p class="small muted">{t(id)}</p>;
  }
  if (score) return <Note tone="good">{t("paper-whole", scoreWords(score))}</Note>;
  return <p class="small muted">{t(record.result ? "paper-stated" : "paper-score.about")}</p>;
}

export function scoreWords(discs: Record<Color, number>): Record<string, string | number> {
  return { ...discs, first: sideName("black"), second: sideName("white") };
}
