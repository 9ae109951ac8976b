import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { readBackup } from "@/storage/backup";
import { ErrorNote, Note, Page, Spinner } from "@/ui";
import { FileButton } from "@/ui/FileButton";
import { HomeScreenSteps } from "@/ui/HomeScreenSteps";
import { MakeBackup } from "./MakeBackup";
import { PastedBackup } from "./PastedBackup";
import { type Restored, restore } from "./restore";

export default function BackupPage(): JSX.Element {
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
      <HomeScreenSteps />
      <MakeBackup />
      <section class="card stack">
        <h2>{t("backup-restore")}</h2>
        <p class="small muted">{t("backup-restore.about")}</p>
        {state.busy && <Spinner />}
        {state.error !== undefined && <ErrorNote error={state.error} />}
        {state.restored && <Report {...state.restored} />}
        <FileButton disabled={state.busy} onFiles={take}>
          {t("backup-restore.button")}
        </FileButton>
        <PastedBackup disabled={state.busy} onFiles={take} />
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
