import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { Button } from "@/ui";

/** The way back in for a backup that left as copied text. */
export function PastedBackup(props: { disabled?: boolean; onFiles: (files: File[]) => void }): JSX.Element {
  const [text, setText] = useState("");
  // A messenger copies the sender's name and the time along with a message.
  const restore = (): void => props.onFiles([new File([text.replace(/^[^{]+(?=\{)/, "")], "")]);
  return (
    <details>
      <summary class="small">{t("backup-paste")}</summary>
      <div class="stack">
        <textarea
          class="field small"
          dir="ltr"
          rows={3}
          aria-label={t("backup-paste")}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button disabled={props.disabled || !text.trim()} onClick={restore}>
          {t("backup-paste.button")}
        </Button>
      </div>
    </details>
  );
}
