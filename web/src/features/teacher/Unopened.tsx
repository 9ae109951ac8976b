import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { hasCode } from "@/online/requests";
import { Button, ErrorNote, Note, Page, Spinner } from "@/ui";

/** What stands in place of a class that is not here yet, or cannot be had. */
export function Unopened({ isCutOff, refusal }: { isCutOff?: boolean; refusal?: unknown }): JSX.Element {
  return (
    <Page title={t("nav-class")} back={href("classes")}>
      {isCutOff && <CutOff />}
      {refusal ? <ErrorNote error={refusal} /> : <Spinner />}
      {hasCode(refusal, "not-teacher", "unknown-token") && (
        <Button href={href("online", "recover")}>{t("player-recover")}</Button>
      )}
    </Page>
  );
}

export function CutOff(): JSX.Element {
  return (
    <Note tone="warn" icon="offline">
      <p role="alert">{t("teacher-cut-off")}</p>
    </Note>
  );
}
