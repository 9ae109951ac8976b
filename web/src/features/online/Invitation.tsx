import type { JSX } from "preact";
import type { OnlineGame } from "@/api/types";
import { t } from "@/i18n";
import { gamePath } from "@/online/requests";
import { ErrorNote, Ltr, Note, Spinner } from "@/ui";
import { CopyField } from "@/ui/CopyField";
import { codeText } from "./describe";
import { QrCode, useLink } from "./QrCode";

/** The three ways to a game: its QR code, its digits and its link. */
export function Invitation({ game: { id, code } }: { game: OnlineGame }): JSX.Element {
  const { value, error, retry } = useLink(gamePath(id, "/invitation"));
  if (!value) return error ? <ErrorNote error={error} retry={retry} /> : <Spinner />;
  const { url, qr } = value;
  return (
    <div class="stack">
      {!url && (
        <Note tone="warn">
          <p>{t("online-private")}</p>
          <code class="online-command" dir="ltr">
            gusheh serve --host 0.0.0.0
          </code>
          <p>{t("online-private.then")}</p>
        </Note>
      )}
      <div class="online-ways">
        {qr.length > 0 && <QrCode rows={qr} label={t("online-qr")} />}
        {code && (
          <p>
            <span class="control-label">{t("online-code")}</span>
            <b class="online-code online-line">
              <Ltr>{codeText(code)}</Ltr>
            </b>
            <span class="small muted">{t(url ? "online-code.about" : "online-code.here")}</span>
          </p>
        )}
      </div>
      {url && <CopyField label={t("online-link")} value={url} message={t("online-share-text")} />}
    </div>
  );
}
