import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { date, list } from "@/i18n/format";
import { dayOf } from "@/records/record";
import { type Contents, writeBackup } from "@/storage/backup";
import { STORE_NAMES, type StoreName } from "@/storage/database";
import { games } from "@/storage/games";
import { forgetsAfterAWeek } from "@/storage/keeping";
import { setting } from "@/storage/settings";
import { stores } from "@/storage/stores";
import { useStored } from "@/storage/useStored";
import { Button, Note } from "@/ui";
import { OtherWaysOut } from "@/ui/OtherWaysOut";
import { saveFile, type TextFile } from "@/ui/saveFile";

const LAST_BACKUP = "last-backup";
const lastBackup = setting(LAST_BACKUP, 0);

interface Made {
  file: TextFile;
  /** The stores that could not be read. Of those the file has only what this tab holds in memory. */
  unread: StoreName[];
}

async function make(): Promise<Made> {
  const now = Date.now();
  const contents: Contents = { games: [], settings: [], documents: [] };
  const unread: StoreName[] = [];
  for (const name of STORE_NAMES) {
    const { entries, isWhole } = await stores[name].read();
    contents[name] = entries;
    if (!isWhole) unread.push(name);
  }
  if (unread.length === 0) {
    lastBackup.value = now;
    contents.settings.push([LAST_BACKUP, now]);
  }
  const name = `gusheh-backup-${dayOf(now)}${unread.length > 0 ? "-incomplete" : ""}.json`;
  return { file: { name, text: writeBackup(contents) }, unread };
}

export function MakeBackup(): JSX.Element {
  const { value: count = 0 } = useStored(games, async () => (await games.entries()).length, []);
  const [made, setMade] = useState<Made>();
  const [isBusy, setBusy] = useState(false);
  const download = async (): Promise<void> => {
    setBusy(true);
    const backup = await make().finally(() => setBusy(false));
    saveFile(backup.file);
    setMade(backup);
  };
  return (
    <section class="card stack">
      <h2>{t("backup-make")}</h2>
      <p class="small muted">{t("backup-make.about", { count })}</p>
      <Button kind="primary" icon="download" disabled={isBusy} onClick={download}>
        {t("backup-make.button")}
      </Button>
      {made && made.unread.length > 0 && (
        <Note tone="bad" icon="alert">
          <p role="alert">
            {t("backup-incomplete", {
              stores: list(made.unread.map((name) => t(`backup-incomplete.${name}`))),
            })}
          </p>
        </Note>
      )}
      {made && <OtherWaysOut file={made.file} />}
      {lastBackup.value > 0 && (
        <p class="small muted">{t("backup-last", { date: date(lastBackup.value) })}</p>
      )}
      {!forgetsAfterAWeek() && <p class="small muted">{t("backup-make.why")}</p>}
    </section>
  );
}
