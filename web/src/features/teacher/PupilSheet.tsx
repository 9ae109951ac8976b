import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassPupil, ClassView } from "@/api/types";
import { changeClass } from "@/classes/teacher";
import { t } from "@/i18n";
import { Row } from "@/ui";
import { ActionSheet, Confirm } from "@/ui/ActionSheet";
import { Form, TextField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";
import { Legend } from "./Legend";

export function PupilSheet({
  view,
  pupil,
  close,
}: {
  view: ClassView;
  pupil: ClassPupil;
  close: () => void;
}): JSX.Element {
  const [name, setName] = useState(pupil.name);
  const [isRemoving, setRemoving] = useState(false);
  const work = useWork(close);
  const rename = (): void =>
    work.run(() => changeClass(view.id, { change: "rename-pupil", pupil: pupil.id, name }));
  const free = async (): Promise<void> => {
    await changeClass(view.id, { change: "free", pupil: pupil.id });
    if (!view.is_open) await changeClass(view.id, { change: "open", is_open: true });
  };
  if (isRemoving) {
    return (
      <Confirm
        title={t("teacher-remove")}
        text={t("teacher-remove.about", { name: pupil.name })}
        action={() => changeClass(view.id, { change: "remove-pupil", pupil: pupil.id })}
        close={close}
      />
    );
  }
  const { wins, draws, losses } = pupil;
  const action = name === pupil.name ? undefined : { label: t("teacher-save"), run: rename };
  return (
    <ActionSheet title={pupil.name} work={work} action={action} close={close}>
      <Legend counts={pupil} />
      {wins + draws + losses > 0 && <p class="small">{t("teacher-record", { wins, draws, losses })}</p>}
      <Form onSubmit={rename}>
        <TextField label={t("teacher-pupil-name")} value={name} onChange={setName} wide />
      </Form>
      <div class="rows">
        {pupil.is_taken && (
          <Row
            icon="refresh"
            title={t("teacher-free")}
            text={t(view.is_open ? "teacher-free.about" : "teacher-free.opens")}
            disabled={work.isBusy}
            onClick={() => work.run(free)}
          />
        )}
        <Row icon="trash" title={t("teacher-remove")} onClick={() => setRemoving(true)} />
      </div>
    </ActionSheet>
  );
}
