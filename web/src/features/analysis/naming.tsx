import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { withoutDirectionControls } from "@/i18n/bundle";
import { ifStored } from "@/storage/claim";
import type { Study } from "@/storage/studies";
import { Button, Sheet, toast } from "@/ui";
import { keep, revise } from "./shelf";

export function KeepSheet(props: { study: Study; position: Position; close: () => void }): JSX.Element {
  const submit = async (name: string): Promise<void> => {
    const isStillHere = noteScreen();
    const id = await keep(props.study, name, props.position);
    if (isStillHere()) navigate(href("analysis", id), { replace: true });
    toast(ifStored(t("analysis-kept")));
  };
  return (
    <Sheet title={t("analysis-keep.title")} onClose={props.close}>
      <NameForm onName={submit} />
    </Sheet>
  );
}

export function RenameSheet({
  id,
  name,
  close,
}: {
  id: string;
  name: string;
  close: () => void;
}): JSX.Element {
  const submit = async (next: string): Promise<void> => {
    await revise(id, () => ({ name: next }));
    close();
  };
  return (
    <Sheet title={t("analysis-rename")} onClose={close}>
      <NameForm old={name} onName={submit} />
      <p class="small muted">{ifStored(t("analysis-kept"))}</p>
    </Sheet>
  );
}

/** Asks for a study's name: a first one, or another than its `old` one. */
function NameForm({ old, onName }: { old?: string; onName: (name: string) => Promise<void> }): JSX.Element {
  const [typed, setTyped] = useState(old ?? "");
  const [isSent, setSent] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isSent) return;
    setSent(true);
    void onName(withoutDirectionControls(typed).trim() || old || t("analysis-unnamed"));
  };
  return (
    <form class="keep-form" onSubmit={submit}>
      <input
        class="field"
        dir={typed ? "auto" : undefined}
        maxLength={80}
        aria-label={t("analysis-name")}
        placeholder={t("analysis-name")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button kind="primary" type="submit">
        {t(old === undefined ? "analysis-keep" : "analysis-rename")}
      </Button>
    </form>
  );
}
