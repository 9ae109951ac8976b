import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Button, Note, Progress, Row, Sheet, Spinner } from "@/ui";
import { FileButton } from "@/ui/FileButton";
import { EncodingPicker } from "./EncodingPicker";
import type { Remark } from "./importing";
import { repairSheet } from "./paperDraft";
import type { Importer } from "./useImport";

const REMARKS_SHOWN = 50;

export function ImportSheet({ importer, close }: { importer: Importer; close: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const isBusy = importer.progress !== null;
  const footer = (
    <>
      <FileButton multiple disabled={isBusy} onFiles={importer.take}>
        {t("games-import.files")}
      </FileButton>
      <Button kind="primary" disabled={isBusy || !text.trim()} onClick={() => importer.take(text)}>
        {t("games-import.add")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("games-import.title")} onClose={close} footer={footer}>
      <label>
        <span class="control-label games-label">{t("games-import.label")}</span>
        <textarea
          class="field games-text"
          dir="ltr"
          rows={5}
          autocapitalize="off"
          spellcheck={false}
          placeholder="f5 d6 c3 d3 c4 …"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <ImportStatus importer={importer} />
      <div class="rows">
        <Row icon="edit" href={href("paper")} title={t("games-paper")} text={t("games-paper.about")} />
      </div>
      <p class="small muted">{t("games-import.about")}</p>
    </Sheet>
  );
}

export function ImportStatus({ importer }: { importer: Importer }): JSX.Element | null {
  const { progress, report, dismiss } = importer;
  if (progress === 0) return <Spinner label={t("games-import.busy")} />;
  if (progress !== null) return <Progress value={progress} label={t("games-import.busy")} />;
  if (!report) return null;
  const { kept, added, completed, isStored, problems, warnings, mayBeGarbled } = report;
  const known = kept.length - added.length;
  const isClean = problems.length + warnings.length === 0 && isStored;
  const [only] = added.length === 1 ? added : [];
  const actions = (
    <>
      {only && (
        <Button small href={href("games", only.id)}>
          {t("games-open")}
        </Button>
      )}
      <Button kind="quiet" small icon="close" label={t("games-dismiss")} onClick={dismiss} />
    </>
  );
  return (
    <Note tone={isClean ? "good" : added.length + known > 0 ? "warn" : "bad"} actions={actions}>
      <div role="alert" class="games-report">
        <p>
          <b>{t("games-added", { count: added.length })}</b> {known > 0 && t("games-known", { count: known })}{" "}
          {completed > 0 && t("games-completed", { count: completed })} {!isStored && t("games-not-stored")}
        </p>
        <Remarks remarks={problems} more="games-more-problems" />
        {problems.length > 0 && warnings.length > 0 && <p>{t("games-warnings")}</p>}
        <Remarks remarks={warnings} more="games-more-warnings" />
      </div>
      {mayBeGarbled && <EncodingPicker importer={importer} />}
    </Note>
  );
}

function Remarks({ remarks, more }: { remarks: Remark[]; more: string }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <>
      <ul>
        {remarks.slice(0, REMARKS_SHOWN).map(({ file, text, sheet }) => (
          <li key={file + text}>
            {file ? t("games-in-file", { file, text }) : text}{" "}
            {sheet && (
              <Button small onClick={() => repairSheet(sheet)}>
                {t("games-repair")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {remarks.length > REMARKS_SHOWN && <p>{t(more, { count: remarks.length - REMARKS_SHOWN })}</p>}
    </>
  );
}
