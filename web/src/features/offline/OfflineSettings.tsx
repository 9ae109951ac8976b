import type { JSX } from "preact";
import { applyUpdate, install, offline, progress } from "@/core/status";
import { t } from "@/i18n";
import { Button, Note, Progress } from "@/ui";
import { HomeScreenSteps } from "@/ui/HomeScreenSteps";

const TONES = {
  preparing: "info",
  ready: "good",
  unavailable: "warn",
  "no-core": "warn",
  failed: "warn",
} as const;

export default function OfflineSettings(): JSX.Element {
  const state = offline.value;
  return (
    <section class="stack">
      <h2>{t("offline-title")}</h2>
      <Note tone={TONES[state]} icon={state === "ready" ? "check" : "offline"}>
        {t(`offline-${state}`)} {progress.value && t("offline-weaker")}{" "}
        {applyUpdate.value && t("offline-update.about")}
      </Note>
      {progress.value && <Progress value={progress.value.share} label={t("offline-download")} />}
      {install.value && (
        <Button icon="download" onClick={install.value}>
          {t("offline-install")}
        </Button>
      )}
      <HomeScreenSteps />
    </section>
  );
}
