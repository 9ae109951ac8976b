import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { NetworkAccess } from "@/api/types";
import { t } from "@/i18n";
import { Button, Note } from "@/ui";
import { useWork } from "@/ui/useWork";
import { Problem } from "./Problem";
import { ask, insist } from "./requests";

const PATH = "api/network";

const access = signal<NetworkAccess | undefined>(undefined);

/** Rises when the server has been opened to its network, or has restarted closed, since its links then change. */
export const networkChanges = signal(0);

function hear(now: NetworkAccess): void {
  batch(() => {
    if (access.peek()?.is_open === !now.is_open) networkChanges.value++;
    access.value = now;
  });
}

/** Whether phones can reach the server. It is asked again after each cut, which may have been a restart. */
export function useNetwork(isCutOff = false): NetworkAccess | undefined {
  useEffect(() => {
    const stop = new AbortController();
    // The page in view reports a server that fails.
    if (!isCutOff) insist<NetworkAccess>(PATH, { signal: stop.signal }).then(hear, () => {});
    return () => stop.abort();
  }, [isCutOff]);
  return access.value;
}

/** For the person at the server's own machine. */
export function LetPhonesIn(): JSX.Element {
  const { run, error } = useWork();
  const open = (): void => run(async () => hear(await ask<NetworkAccess>(PATH, { body: {} })));
  return (
    <div class="stack">
      <Note tone="warn">{t("online-closed")}</Note>
      <Button kind="primary" onClick={open}>
        {t("online-closed.open")}
      </Button>
      <Problem error={error} />
    </div>
  );
}

/** Why an invitation has no link, and what mends that. */
export function NoLink({ retry }: { retry: () => void }): JSX.Element | null {
  const network = useNetwork();
  if (!network) return null;
  if (network.can_open) return <LetPhonesIn />;
  if (network.is_open)
    return (
      <Note tone="warn" actions={<Button onClick={retry}>{t("online-no-network.again")}</Button>}>
        {t("online-no-network")}
      </Note>
    );
  return (
    <Note tone="warn">
      <p>{t("online-private")}</p>
      <code class="online-command" dir="ltr">
        gusheh serve --host 0.0.0.0
      </code>
      <p>{t("online-private.then")}</p>
    </Note>
  );
}
