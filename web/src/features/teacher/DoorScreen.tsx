import type { JSX } from "preact";
import { reportError } from "@/api/errors";
import type { ClassView } from "@/api/types";
import { href } from "@/app/router";
import { classPath } from "@/classes/requests";
import { changeClass, useTeacherToken } from "@/classes/teacher";
import { t } from "@/i18n";
import { codeText } from "@/online/codeText";
import { QrCode, useLink } from "@/online/QrCode";
import { Button, Icon, Ltr, Note } from "@/ui";
import { byName, ClassInvitation, joinedText } from "./PupilsTab";
import { Screen } from "./Screen";

/** The way in, for the back of the room. Each name lights up as its child joins. */
export function DoorScreen({ view }: { view: ClassView }): JSX.Element {
  const token = useTeacherToken();
  const open = (): void => void changeClass(view.id, { change: "open", is_open: true }).catch(reportError);
  return (
    <Screen title={view.name} back={href("classes", view.id, "pupils")}>
      {!view.is_open && (
        <Note tone="warn" actions={<Button onClick={open}>{t("teacher-closed.open")}</Button>}>
          {t("teacher-closed")}
        </Note>
      )}
      {token && <WayIn key={view.code} view={view} token={token} />}
    </Screen>
  );
}

function WayIn({ view, token }: { view: ClassView; token: string }): JSX.Element {
  const { value } = useLink(classPath(view.id, "/invitation"), token);
  if (!value?.url) return <ClassInvitation view={view} />;
  return (
    <div class="teacher-door">
      <QrCode rows={value.qr} label={t("online-qr")} />
      <div>
        <p>{t("teacher-door")}</p>
        <p class="teacher-address">
          <Ltr>{value.url.replace(/^http:\/\/|\/join\/\d+$/g, "")}</Ltr>
        </p>
        <p class="teacher-code">
          <Ltr>{codeText(view.code)}</Ltr>
        </p>
        <h2>{joinedText(view)}</h2>
        <ul>
          {byName(view.pupils).map(({ id, name, is_taken }) => (
            <li key={id} data-joined={is_taken}>
              {is_taken && <Icon name="check" />}
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
