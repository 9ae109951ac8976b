import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasServer, stalledCalls } from "@/api/call";
import { t } from "@/i18n";
import { storageProblem } from "@/storage/database";
import { Button, Icon } from "@/ui";
import { href } from "./router";

/** Standing troubles. They lie over the header, so that the board does not move. */
export function Banners(): JSX.Element {
  const [dismissed, setDismissed] = useState<string | null>(null);
  const problem = storageProblem.value;
  return (
    <div class="banners" role="alert">
      {stalledCalls.value > 0 && (
        <p class="banner">
          <Icon name="offline" />
          <span>{t(hasServer ? "app-unreachable" : "app-download-stalled")}</span>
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
