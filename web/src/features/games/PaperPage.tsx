import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CheckedSheet } from "@/api/types";
import { t } from "@/i18n";
import { PaperEntry } from "@/paper/PaperEntry";
import { fromRecord } from "@/records/record";
import type { SavedGame } from "@/storage/games";
import { Note } from "@/ui";
import { saveAndOpen } from "./changes";
import { DetailsSheet } from "./DetailsSheet";
import { brought, paperDraft } from "./paperDraft";

export default function PaperPage(): JSX.Element {
  const [saving, setSaving] = useState<{ game: SavedGame; isCut: boolean } | null>(null);
  const begin = ({ record: { game, result, ...blank }, position, fault }: CheckedSheet): void => {
    const record = { ...blank, ...brought.record, game, result };
    setSaving({ game: fromRecord(record, position), isCut: fault !== null && fault.kind !== "score" });
  };
  const { entries } = paperDraft.now;
  // Names that came with one sheet must not stay for the next.
  if (entries.length === 0) brought.record = undefined;
  const save = async (game: SavedGame): Promise<void> => {
    // The sheet stays while it holds moves that the game does not.
    if (!(await saveAndOpen(game)) || saving?.isCut) return;
    paperDraft.clear();
    brought.record = undefined;
  };
  return (
    <>
      <PaperEntry title={t("games-paper")} draft={paperDraft} onSave={begin} />
      {saving && (
        <DetailsSheet game={saving.game} onSave={save} close={() => setSaving(null)}>
          {saving.isCut && (
            <Note tone="warn">{t("paper-cut", { count: saving.game.game.moves.length / 2 })}</Note>
          )}
        </DetailsSheet>
      )}
    </>
  );
}
