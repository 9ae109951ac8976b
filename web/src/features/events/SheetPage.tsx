import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { reportError } from "@/api/errors";
import type { CheckedSheet, EventView } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { KeptDraft } from "@/paper/draft";
import { PaperEntry } from "@/paper/PaperEntry";
import { ifStored } from "@/storage/claim";
import { Page, toast } from "@/ui";
import { changeEvent } from "./changing";
import { nameOf, roundName } from "./words";

/** Copies one pairing's score sheet, which is checked against its result as it goes. */
export function SheetPage({
  id,
  view,
  parts,
}: {
  id: string;
  view: EventView;
  parts: string[];
}): JSX.Element {
  const [round = 0, player] = parts.map(Number);
  const table = view.rounds[round - 1]?.tables.find(({ black }) => black === player);
  const back = href("events", id, "rounds", round);
  // The result may be corrected while the sheet is open.
  const draft = useMemo(() => {
    const kept = new KeptDraft(`paper-sheet ${id} ${round} ${player} ${table?.white}`);
    const score = table?.score?.by.kind === "played" && {
      black: number(table.score.black),
      white: number(table.score.white),
    };
    kept.change({ size: view.settings.size, ...(score && { score }) });
    return kept;
  }, [JSON.stringify(table?.score)]);
  if (!table) return <Page title={t("events-sheet.missing")} back={back} />;

  const { black, white } = table;
  const title = t("events-sheet.of", {
    round: roundName(view, round),
    black: nameOf(view, black),
    white: nameOf(view, white),
  });
  const save = async ({ record: { game }, fault }: CheckedSheet): Promise<void> => {
    const isStillHere = noteScreen();
    const moves = { start: game.start, moves: game.moves, dealt: 0 };
    await changeEvent(id, { kind: "moves", round, black, white, moves });
    const isCut = fault !== null && fault.kind !== "score";
    if (!isCut) draft.clear();
    toast(ifStored(isCut ? t("paper-cut", { count: game.moves.length / 2 }) : t("events-sheet.saved")));
    if (isStillHere()) navigate(back, { replace: true });
  };
  const about = (
    <a class="small events-sheet-title" href={back}>
      {title}
    </a>
  );
  return (
    <PaperEntry
      title={title}
      draft={draft}
      about={about}
      onSave={(checked) => save(checked).catch(reportError)}
    />
  );
}
