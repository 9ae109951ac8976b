import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import type { ClassPupil, ClassView } from "@/api/types";
import { href } from "@/app/router";
import { isAddressLent } from "@/classes/moving";
import { Initial } from "@/classes/pictures";
import { classPath } from "@/classes/requests";
import { changeClass, useTeacherToken } from "@/classes/teacher";
import { language, t } from "@/i18n";
import { Invitation } from "@/online/Invitation";
import { Button, Note, Row, Switch } from "@/ui";
import { ActionSheet, Confirm } from "@/ui/ActionSheet";
import { useWork } from "@/ui/useWork";
import { NamesField } from "./NamesField";
import { namesIn } from "./names";
import { PupilSheet } from "./PupilSheet";

export function byName(pupils: ClassPupil[]): ClassPupil[] {
  return [...pupils].sort((a, b) => a.name.localeCompare(b.name, language.value));
}

export function joinedText({ pupils }: ClassView): string {
  return t("teacher-joined", {
    count: pupils.filter(({ is_taken }) => is_taken).length,
    total: pupils.length,
  });
}

export function PupilsTab({ view }: { view: ClassView }): JSX.Element {
  const { id, pupils } = view;
  const [sheet, setSheet] = useState<number | "add" | "free-all" | null>(null);
  const close = (): void => setSheet(null);
  const chosen = pupils.find((pupil) => pupil.id === sheet);
  return (
    <div class="teacher-pupils">
      <div class="card stack">
        <ClassInvitation view={view} />
        <Button icon="class" href={href("classes", id, "door")}>
          {t("teacher-project")}
        </Button>
      </div>
      <section class="stack">
        <div class="teacher-heading">
          <h2>{joinedText(view)}</h2>
          <Button small icon="plus" onClick={() => setSheet("add")}>
            {t("teacher-add")}
          </Button>
        </div>
        <div class="teacher-roster">
          {byName(pupils).map((pupil) => (
            <button
              key={pupil.id}
              type="button"
              class="card"
              data-state={stateOf(pupil)}
              onClick={() => setSheet(pupil.id)}
            >
              <Initial name={pupil.name} />
              <span class="row-words">
                <bdi>{pupil.name}</bdi>
                <small>{t(`teacher-state.${stateOf(pupil)}`)}</small>
              </span>
            </button>
          ))}
        </div>
      </section>
      <div class="stack">
        <div class="rows">
          <Switch
            label={t("teacher-open")}
            text={t("teacher-open.about")}
            checked={view.is_open}
            onChange={(is_open) => changeClass(id, { change: "open", is_open }).catch(reportError)}
          />
          <Row
            icon="refresh"
            title={t("teacher-free-all")}
            text={t("teacher-free-all.when")}
            onClick={() => setSheet("free-all")}
          />
        </div>
        <RecoveryNote />
      </div>
      {sheet === "add" && <AddSheet id={id} close={close} />}
      {sheet === "free-all" && (
        <Confirm
          title={t("teacher-free-all")}
          text={t("teacher-free-all.about")}
          action={() => changeClass(id, { change: "free-all" })}
          close={close}
        />
      )}
      {chosen && <PupilSheet view={view} pupil={chosen} close={close} />}
    </div>
  );
}

/** This browser would forget its teacher along with the address. */
function RecoveryNote(): JSX.Element | null {
  if (!isAddressLent()) return null;
  return (
    <Note
      tone="warn"
      icon="shield"
      actions={
        <Button small href={href("online", "me")}>
          {t("player-own")}
        </Button>
      }
    >
      {t("teacher-recovery.warning")}
    </Note>
  );
}

function stateOf({ is_taken, is_here }: ClassPupil): string {
  return !is_taken ? "free" : is_here ? "here" : "away";
}

export function ClassInvitation({ view: { id, code } }: { view: ClassView }): JSX.Element | null {
  const token = useTeacherToken();
  if (!token) return null;
  return (
    <Invitation
      key={code}
      path={classPath(id, "/invitation")}
      token={token}
      code={code}
      codeLabel={t("class-code")}
      linkLabel={t("teacher-invitation.link")}
      aboutCode={t("teacher-invitation")}
      message={t("teacher-invitation.message")}
    />
  );
}

function AddSheet({ id, close }: { id: string; close: () => void }): JSX.Element {
  const [names, setNames] = useState("");
  const work = useWork(close);
  const run = (): void => work.run(() => changeClass(id, { change: "add-pupils", names: namesIn(names) }));
  return (
    <ActionSheet title={t("teacher-add")} work={work} action={{ label: t("teacher-add"), run }} close={close}>
      <NamesField value={names} onChange={setNames} />
    </ActionSheet>
  );
}
