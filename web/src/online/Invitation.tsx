import "./invitation.css";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { ErrorNote, Ltr, Spinner } from "@/ui";
import { CopyField } from "@/ui/CopyField";
import { codeText } from "./codeText";
import { NoLink } from "./Network";
import { QrCode, useLink } from "./QrCode";

interface Props {
  /** The route that gives the link. */
  path: string;
  /** For a route that is not open to all. */
  token?: string;
  code: string | null;
  /** What the code and the link are called, where the code is typed, and the words that go with a shared link. By default, a game's. */
  codeLabel?: string;
  linkLabel?: string;
  aboutCode?: string;
  message?: string;
}

/** The three ways to a game, an event or a class: its QR code, its digits and its link. */
export function Invitation({
  path,
  token,
  code,
  codeLabel = t("online-code"),
  linkLabel = t("online-link"),
  aboutCode = t("online-code.about"),
  message = t("online-share-text"),
}: Props): JSX.Element {
  const { value, error, retry } = useLink(path, token);
  if (!value) return error ? <ErrorNote error={error} retry={retry} /> : <Spinner />;
  const { url, qr } = value;
  return (
    <div class="stack">
      {!url && <NoLink retry={retry} />}
      <div class="online-ways">
        {qr.length > 0 && <QrCode rows={qr} label={t("online-qr")} />}
        {code && (
          <p>
            <span class="control-label">{codeLabel}</span>
            <b class="online-code online-line">
              <Ltr>{codeText(code)}</Ltr>
            </b>
            <span class="small muted">{url ? aboutCode : t("online-code.here")}</span>
          </p>
        )}
      </div>
      {url && <CopyField label={linkLabel} value={url} message={message} />}
    </div>
  );
}
