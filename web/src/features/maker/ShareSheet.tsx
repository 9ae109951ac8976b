import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/api/call";
import type { LessonText } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { wordsFor } from "@/lessons/format";
import { lessonSource } from "@/lessons/own";
import { isOnThisComputer, LINK_VERSION } from "@/records/link";
import { Button, ErrorNote, Note, Sheet, Spinner } from "@/ui";
import { CopyField } from "@/ui/CopyField";
import { OtherWaysOut } from "@/ui/OtherWaysOut";
import { saveFile } from "@/ui/saveFile";

/** What fits one message of the usual messengers. */
const LONGEST_LINK = 4000;

export function ShareSheet(props: { id: string; title: LessonText; close: () => void }): JSX.Element {
  const { id, title, close } = props;
  const [isSaved, setSaved] = useState(false);
  const { value, error, retry } = useAsync(
    async (signal) => {
      const source = await lessonSource(id);
      const { packed } = await call("learn", { kind: "pack-lesson", source }, signal);
      const name =
        wordsFor(title)
          .match(/[\p{L}\p{M}\p{N}]+/gu)
          ?.join("-")
          .slice(0, 60) ?? id.replace("made", "lesson");
      const link = new URL(`${href("lessons", "shared")}?l=${packed}&v=${LINK_VERSION}`, location.href).href;
      return { link, file: { name: `${name}.toml`, text: source } };
    },
    [id],
  );
  if (!value) {
    return (
      <Sheet title={t("maker-share")} onClose={close}>
        {error ? <ErrorNote error={error} retry={retry} /> : <Spinner />}
      </Sheet>
    );
  }
  const { link, file } = value;
  const sizes = { length: link.length, limit: LONGEST_LINK };
  const download = (): void => {
    saveFile(file);
    setSaved(true);
  };
  return (
    <Sheet title={t("maker-share")} onClose={close}>
      {link.length > LONGEST_LINK ? (
        <Note tone="warn">{t("maker-link.too-long", sizes)}</Note>
      ) : (
        <>
          <CopyField label={t("maker-link")} value={link} message={t("maker-link.message")} />
          <p class="small muted">{t("maker-link.about", sizes)}</p>
          {isOnThisComputer() && <Note icon="info">{t("maker-link.local")}</Note>}
        </>
      )}
      <Button icon="download" onClick={download}>
        {t("maker-file")}
      </Button>
      <p class="small muted">{t("maker-file.about")}</p>
      {isSaved && <OtherWaysOut file={file} />}
    </Sheet>
  );
}
