import type { JSX } from "preact";
import { t } from "@/i18n";
import { forgetsAfterAWeek } from "@/storage/keeping";
import { Icon } from "./Icon";

/** How to install the app on an iPhone, whose browser has no button for a page to offer. It needs `offline.ftl`. */
export function HomeScreenSteps(): JSX.Element | null {
  if (!forgetsAfterAWeek()) return null;
  return (
    <div class="card stack">
      <h2>{t("offline-home")}</h2>
      <p class="small muted">{t("offline-home.why")}</p>
      <ol class="steps small">
        <li>{t("offline-home.backup")}</li>
        <li>
          {t("offline-home.share")} <Icon name="upload" />
        </li>
        <li>{t("offline-home.add")}</li>
        <li>{t("offline-home.restore")}</li>
      </ol>
    </div>
  );
}
