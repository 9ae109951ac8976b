import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAsync } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { arrive, movingLink } from "@/classes/moving";
import { useMemberships } from "@/classes/pupil";
import { t } from "@/i18n";
import { ErrorNote, Page, Spinner } from "@/ui";
import { ActionSheet } from "@/ui/ActionSheet";
import { Form, TextField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";

/** It opens a new tab, since after a wrong address this one could never be loaded again. */
export function MoveSheet({ close }: { close: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const all = useMemberships() ?? [];
  const work = useWork();
  const run = (): void => work.run(async () => open(movingLink(typed, all), "_blank", "noopener"));
  return (
    <ActionSheet
      title={t("class-moved")}
      work={work}
      action={{ label: t("class-moved.do"), run }}
      close={close}
    >
      <p class="small muted">{t("class-moved.about")}</p>
      <Form onSubmit={run}>
        <TextField
          label={t("class-moved.address")}
          hint={location.host}
          value={typed}
          onChange={setTyped}
          wide
        />
      </Form>
    </ActionSheet>
  );
}

export function Arrival({ carried }: { carried: string }): JSX.Element {
  const { error } = useAsync(
    async (signal) => {
      await arrive(carried);
      // The tokens leave the address, and Back does not return to them.
      if (!signal.aborted) navigate(href("class"), { replace: true });
    },
    [carried],
  );
  return (
    <Page title={t("nav-class")} back={href("class")}>
      {error ? <ErrorNote error={error} /> : <Spinner />}
    </Page>
  );
}
