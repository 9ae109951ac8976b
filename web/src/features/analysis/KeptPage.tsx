import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "@/app/router";
import { Board } from "@/board/Board";
import { t } from "@/i18n";
import { date } from "@/i18n/format";
import { ifStored } from "@/storage/claim";
import { type KeptStudy, studies, useKeptStudies } from "@/storage/studies";
import { Button, Empty, Page, Spinner, toast } from "@/ui";
import { RenameSheet } from "./naming";

export function KeptPage(): JSX.Element {
  const all = useKeptStudies();
  const [renamed, setRenamed] = useState<{ id: string; name: string }>();
  return (
    <Page title={t("analysis-shelf")} back={href("analysis")}>
      {!all && <Spinner />}
      {all?.length === 0 && (
        <Empty icon="star" text={t("analysis-shelf.empty")}>
          <Button kind="primary" href={href("analysis")}>
            {t("nav-analysis")}
          </Button>
        </Empty>
      )}
      {all && all.length > 0 && (
        <ul class="rows">
          {all.map(([id, kept]) => (
            <li key={id} class="kept-study">
              <Link id={id} kept={kept} />
              <Button
                kind="quiet"
                icon="edit"
                label={t("analysis-rename.named", { name: kept.name })}
                onClick={() => setRenamed({ id, name: kept.name })}
              />
              <Button
                kind="quiet"
                icon="trash"
                label={t("analysis-remove", { name: kept.name })}
                onClick={() => remove(id, kept)}
              />
            </li>
          ))}
        </ul>
      )}
      {renamed && <RenameSheet {...renamed} close={() => setRenamed(undefined)} />}
    </Page>
  );
}

function Link({ id, kept }: { id: string; kept: KeptStudy }): JSX.Element {
  return (
    <a class="row" href={href("analysis", id)}>
      <span class="kept-board" aria-hidden="true">
        <Board diagram position={kept.position} />
      </span>
      <span class="row-words">
        <bdi>{kept.name}</bdi>
        <small>{t("analysis-kept.about", { lines: kept.lines.length, date: date(kept.updatedAt) })}</small>
      </span>
    </a>
  );
}

async function remove(id: string, kept: KeptStudy): Promise<void> {
  await studies.remove(id);
  toast(ifStored(t("analysis-removed", { name: kept.name })), {
    label: t("app-undo"),
    run: () => void studies.update(id, (restored) => restored ?? kept),
  });
}
