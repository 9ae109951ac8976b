import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { date } from "@/i18n/format";
import { dayOf } from "@/records/record";
import { readBackup, writeBackup } from "@/storage/backup";
import { games } from "@/storage/games";
import { setting } from "@/storage/settings";
import { useStored } from "@/storage/useStored";
import { Button, ErrorNote, Note, Page, Spinner } from "@/ui";
import { FileButton } from "@/ui/FileButton";
import { saveFile } from "@/ui/saveFile";
import { gather, type Restored, restore } from "./restore";

const lastBackup = setting("last-backup", 0);

async function download(): Promise<void> {
  lastBackup.value = Date.now();
  saveFile(`gusheh-backup-${dayOf(Date.now())}.json`, writeBackup(await gather()));
}

export default function BackupPage(): JSX.Element {
  const { value: count = 0 } = useStored(games, async () => (await games.entries()).length, []);
  const [state, setState] = useState<{ busy?: boolean; restored?: Restored; error?: unknown }>({});
  const take = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    setState({ busy: true });
    try {
      setState({ restored: await restore(await readBackup(file)) });
    } catch (error) {
      setState({ error });
    }
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const receive = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === "drop") void take([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener("dragover", receive, { signal });
    addEventListener("drop", receive, { signal });
    return () => listening.abort();
  }, []);
  return (
    <Page title={t("backup-title")} back={href("games")}>
      <section class="card stack">
        <h2>{t("backup-make")}</h2>
        <p class="small muted">{t("backup-make.about", { count })}</p>
        <Button kind="primary" icon="download" onClick={download}>
          {t("backup-make.button")}
        </Button>
        {lastBackup.value > 0 && (
          <p class="small muted">{t("backup-last", { date: date(lastBackup.value) })}</p>
        )}
      </section>
      <section class="card stack">
        <h2>{t("backup-restore")}</h2>
        <p class="small muted">{t("backup-restore.about")}</p>
        {state.busy && <Spinner />}
        {state.error !== undefined && <ErrorNote error={state.error} />}
        {state.restored && <Report {...state.restored} />}
        <FileButton disabled={state.busy} onFiles={take}>
          {t("backup-restore.button")}
        </FileButton>
      </section>
    </Page>
  );
}

function Report({ taken, damaged, isStored }: Restored): JSX.Element {
  const isClean = isStored && damaged === 0;
  return (
    <Note tone={isClean ? "good" : "warn"} icon={isClean ? "check" : "alert"}>
      <p role="alert">
        {t("backup-restored", { games: taken.games, others: taken.documents })}{" "}
        {damaged > 0 && t("backup-restored.damaged", { count: damaged })}{" "}
        {!isStored && t("backup-restored.unsaved")}
      </p>
    </Note>
  );
}
