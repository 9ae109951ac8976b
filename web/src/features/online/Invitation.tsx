import type { JSX } from "preact";
import type { Invitation as Link, OnlineGame } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { t } from "@/i18n";
import { gamePath, insist } from "@/online/requests";
import { ErrorNote, Ltr, Note, Spinner } from "@/ui";
import { CopyField } from "@/ui/CopyField";
import { codeText } from "./describe";

const QUIET_ZONE = 4;

/** The three ways to a game: its QR code, its digits and its link. */
export function Invitation({ game: { id, code } }: { game: OnlineGame }): JSX.Element {
  const query = new URLSearchParams({ page: new URL(".", location.href).href });
  const { value, error, retry } = useAsync(
    (signal) => insist<Link>(gamePath(id, `/invitation?${query}`), { signal }),
    [id],
  );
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
        {qr.length > 0 && <QrCode rows={qr} />}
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

function QrCode({ rows }: { rows: string[] }): JSX.Element {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), (run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg
      class="online-qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label={t("online-qr")}
    >
      <path d={runs.join("")} />
    </svg>
  );
}
