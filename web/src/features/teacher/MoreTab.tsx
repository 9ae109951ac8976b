import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import type { ClassExport, ClassView } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { askAsTeacher, changeClass } from "@/classes/teacher";
import { t } from "@/i18n";
import { Row } from "@/ui";
import { ActionSheet, Confirm } from "@/ui/ActionSheet";
import { Form, TextField } from "@/ui/Form";
import { OtherWaysOut } from "@/ui/OtherWaysOut";
import { saveFile, type TextFile } from "@/ui/saveFile";
import { useWork } from "@/ui/useWork";
import { TeachingRows } from "./ClassList";
import { resultsTable } from "./table";

export function MoreTab({ view }: { view: ClassView }): JSX.Element {
  const { id } = view;
  const [sheet, setSheet] = useState<"rename" | "new-code" | "delete" | null>(null);
  const [saved, setSaved] = useState<TextFile>();
  const close = (): void => setSheet(null);
  const save = (ending: string, text: string): void => {
    const file = { name: `${view.name}.${ending}`, text };
    saveFile(file);
    setSaved(file);
  };
  const saveAll = async (): Promise<void> =>
    save("json", JSON.stringify(await askAsTeacher<ClassExport>(id, "/export")));
  const remove = async (): Promise<void> => {
    const isStillHere = noteScreen();
    await askAsTeacher(id, "", { method: "DELETE" });
    if (isStillHere()) navigate(href("classes"), { replace: true });
  };
  const worded = (words: string): { title: string; text: string } => ({
    title: t(words),
    text: t(`${words}.about`),
  });
  return (
    <div class="teacher-more">
      <div class="rows">
        <TeachingRows id={id} />
      </div>
      <div class="stack">
        <div class="rows">
          <Row icon="download" {...worded("teacher-csv")} onClick={() => save("csv", resultsTable(view))} />
          <Row icon="download" {...worded("teacher-json")} onClick={() => saveAll().catch(reportError)} />
          <Row icon="shield" {...worded("teacher-recovery")} href={href("online", "me")} />
        </div>
        {saved && <OtherWaysOut file={saved} />}
      </div>
      <div class="rows">
        <Row icon="edit" title={t("teacher-rename")} onClick={() => setSheet("rename")} />
        <Row icon="refresh" title={t("teacher-new-code")} onClick={() => setSheet("new-code")} />
        <Row icon="trash" title={t("teacher-delete")} onClick={() => setSheet("delete")} />
      </div>
      {sheet === "rename" && <RenameSheet view={view} close={close} />}
      {sheet === "new-code" && (
        <Confirm
          {...worded("teacher-new-code")}
          action={() => changeClass(id, { change: "new-code" })}
          close={close}
        />
      )}
      {sheet === "delete" && <Confirm {...worded("teacher-delete")} action={remove} close={close} />}
    </div>
  );
}

function RenameSheet({ view, close }: { view: ClassView; close: () => void }): JSX.Element {
  const [name, setName] = useState(view.name);
  const work = useWork(close);
  const run = (): void => work.run(() => changeClass(view.id, { change: "rename", name }));
  return (
    <ActionSheet
      title={t("teacher-rename")}
      work={work}
      action={{ label: t("teacher-save"), run }}
      close={close}
    >
      <Form onSubmit={run}>
        <TextField label={t("teacher-class-name")} value={name} onChange={setName} wide />
      </Form>
    </ActionSheet>
  );
}
