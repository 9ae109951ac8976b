import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { ErrorNote, Page, Spinner } from "@/ui";

/** What stands in place of a puzzle that is not here yet, or cannot be had. */
export function Waiting({ error, retry }: { error: unknown; retry: () => void }): JSX.Element {
  if (!error) return <Spinner />;
  return (
    <Page title={t("nav-puzzles")} back={href("puzzles")}>
      <ErrorNote error={error} retry={retry} />
    </Page>
  );
}
