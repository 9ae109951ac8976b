import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { stalledCalls } from "@/api/call";
import { host } from "@/api/host";
import { t } from "@/i18n";
import { storageProblem } from "@/storage/trouble";
import { Button, Icon } from "@/ui";
import { href } from "./router";

/** Standing troubles. They lie over the header, so that the board does not move. */
export function Banners(): JSX.Element {
  const [dismissed, setDismissed] = useState<string | null>(null);
  const problem = storageProblem.value;
  useEffect(() => setDismissed(null), [problem]);
  return (
    <div class="banners" role="alert">
      {stalledCalls.value > 0 && (
        <p class="banner">
          <Icon name="offline" />
          <span>{t(host.value.call ? "app-unreachable" : "app-download-stalled")}</span>
        </p>
      )}
      {problem && problem !== dismissed && (
        <p class="banner">
          <Icon name="alert" />
          <span>{t(`app-storage-${problem}`)}</span>
          {problem !== "outdated" && <a href={href("backup")}>{t("app-storage-backup")}</a>}
          <Button kind="quiet" icon="close" label={t("app-close")} onClick={() => setDismissed(problem)} />
        </p>
      )}
    </div>
  );
}
