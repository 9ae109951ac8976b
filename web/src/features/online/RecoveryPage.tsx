import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerKey } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { adopt, findPlayer, useAccount } from "@/online/account";
import { Problem } from "@/online/Problem";
import { Button, Note, Page, Spinner } from "@/ui";

/** Brings a player to this device, by a code that was scanned or is typed here. */
export function RecoveryPage({ scanned }: { scanned?: string }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState(scanned ? { code: scanned } : null);
  const { value: found, error } = useAsync(
    async (signal) => tried && findPlayer(tried.code, signal),
    [tried],
  );
  const isBusy = tried !== null && !found && !error;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isBusy) setTried({ code: typed });
  };
  return (
    <Page title={t("player-recover")} back={href("online")}>
      {found && <Arrival found={found} />}
      {!found && isBusy && !typed && <Spinner />}
      {!found && !(isBusy && !typed) && (
        <form class="online-room card stack" onSubmit={submit}>
          <p class="small muted">{t("player-recover.about")}</p>
          <label class="online-field">
            <span class="control-label">{t("player-code")}</span>
            <input
              class="field"
              dir="ltr"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterKeyHint="go"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <Problem error={error} />
          <Button kind="primary" type="submit" disabled={isBusy}>
            {t("player-recover.find")}
          </Button>
        </form>
      )}
    </Page>
  );
}

/** It asks first, so that a link which someone sends cannot change who plays here. */
function Arrival({ found }: { found: PlayerKey }): JSX.Element {
  const { player } = useAccount();
  const take = async (): Promise<void> => {
    const isStillHere = noteScreen();
    await adopt(found);
    // The secret leaves the address, and Back does not return to it.
    if (isStillHere()) navigate(href("online", "me"), { replace: true });
  };
  return (
    <div class="online-room card stack">
      <h2 class="online-wraps" aria-live="polite">
        {t("player-recover.ask", { name: found.name })}
      </h2>
      {player && player.id !== found.id && (
        <Note
          tone="warn"
          actions={
            <Button small href={href("online", "me")}>
              {t("player-own")}
            </Button>
          }
        >
          {t("player-recover.replaces", { name: player.name })}
        </Note>
      )}
      <Button kind="primary" disabled={player === undefined} onClick={take}>
        {t("player-recover.do")}
      </Button>
    </div>
  );
}
