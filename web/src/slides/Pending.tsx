import type { JSX } from "preact";
import type { Loaded } from "@/api/useCall";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { ErrorNote, Page, Spinner } from "@/ui";

/** Stands for slides that are on their way, or that cannot be made. */
export function Pending({ page, error, retry }: { page: string } & Loaded<unknown>): JSX.Element {
  if (error === undefined) return <Spinner />;
  return (
    <Page title={t(`${page}-title`)} back={href(page)}>
      <ErrorNote error={error} retry={retry} />
    </Page>
  );
}
