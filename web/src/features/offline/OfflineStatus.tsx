import "./offline.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { href, navigate } from "@/app/router";
import { applyUpdate, becameReady, progress } from "@/core/status";
import { t } from "@/i18n";
import { percent } from "@/i18n/format";
import { games } from "@/storage/games";
import { forgetsAfterAWeek } from "@/storage/keeping";
import { setting } from "@/storage/settings";
import { Button, Progress, toast } from "@/ui";

/** In the header: a download's progress, or the offer of an update. */
export default function OfflineStatus(): JSX.Element | null {
  const [update, download] = [applyUpdate.value, progress.value];
  useEffect(() => {
    if (becameReady.value) toast(t("offline-ready"));
  }, [becameReady.value]);
  useEffect(warnOfForgetting, []);
  if (update) {
    return (
      <Button kind="primary" small onClick={update}>
        {t("offline-update")}
      </Button>
    );
  }
  if (!download) return null;
  return (
    <a class="download-status" href={href("settings")}>
      {t(`offline-${download.what}`, { share: percent(download.share) })}
      <Progress value={download.share} label={t("offline-download")} />
    </a>
  );
}

const wasWarned = setting("warned-of-forgetting", false);

/** Once, when a game has ended and there is something to lose. */
function warnOfForgetting(): (() => void) | undefined {
  if (!forgetsAfterAWeek()) return;
  return games.subscribe(async ({ keys: [key], fromOtherTab }) => {
    if (!key || fromOtherTab || !(await games.get(key))?.result || wasWarned.value) return;
    wasWarned.value = true;
    toast(t("offline-home.warning"), { label: t("offline-home.how"), run: () => navigate(href("backup")) });
  });
}
