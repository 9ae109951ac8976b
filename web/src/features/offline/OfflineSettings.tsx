import type { JSX } from "preact";
import { t } from "@/i18n";
import { applyUpdate, download, install, offline } from "@/site/status";
import { Button, Note, Progress } from "@/ui";

const TONES = { preparing: "info", ready: "good", unavailable: "warn", failed: "warn" } as const;

export default function OfflineSettings(): JSX.Element {
  const state = offline.value;
  return (
    <section class="stack">
      <h2>{t("offline-title")}</h2>
      <Note tone={TONES[state]} icon={state === "ready" ? "check" : "offline"}>
        {t(`offline-${state}`)} {download.value && t("offline-weaker")}{" "}
        {applyUpdate.value && t("offline-update.about")}
      </Note>
      {download.value && <Progress value={download.value.share} label={t("offline-download")} />}
      {install.value && (
        <Button icon="download" onClick={install.value}>
          {t("offline-install")}
        </Button>
      )}
    </section>
  );
}
