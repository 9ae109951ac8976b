import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "@/i18n";
import { Button } from "./Button";
import { CopyField } from "./CopyField";
import type { TextFile } from "./saveFile";

/** For the browser inside a messenger, which drops a download without a word. It needs `share.ftl`. */
export function OtherWaysOut({ file }: { file: TextFile }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  // Chrome shares only a few kinds of file, and plain text is one.
  const files = useMemo(() => [new File([file.text], `${file.name}.txt`, { type: "text/plain" })], [file]);
  if (!isOpen) {
    return (
      <Button kind="quiet" small icon="info" onClick={() => setOpen(true)}>
        {t("share-no-file")}
      </Button>
    );
  }
  // Closing the system's sheet rejects, which is no fault.
  const share = (): void => void navigator.share({ files }).catch(() => {});
  return (
    <div class="stack">
      <p class="small muted" role="status">
        {t("share-no-file.about")}
      </p>
      {navigator.canShare?.({ files }) && (
        <Button icon="upload" onClick={share}>
          {t("share-no-file.send")}
        </Button>
      )}
      <CopyField label={t("share-no-file.text")} value={file.text} isLong />
    </div>
  );
}
