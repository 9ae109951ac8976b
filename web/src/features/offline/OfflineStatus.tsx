import "./offline.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { percent } from "@/i18n/format";
import { applyUpdate, becameReady, download } from "@/site/status";
import { Button, Progress, toast } from "@/ui";

/** In the header: a download's progress, or the offer of an update. */
export default function OfflineStatus(): JSX.Element | null {
  const [update, progress] = [applyUpdate.value, download.value];
  useEffect(() => {
    if (becameReady.value) toast(t("offline-ready"));
  }, [becameReady.value]);
  if (update) {
    return (
      <Button kind="primary" small onClick={update}>
        {t("offline-update")}
      </Button>
    );
  }
  if (!progress) return null;
  return (
    <a class="download-status" href={href("settings")}>
      {t(`offline-${progress.what}`, { share: percent(progress.share) })}
      <Progress value={progress.share} label={t("offline-download")} />
    </a>
  );
}
