import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Icon, Row } from "@/ui";

export default function BackupRow(): JSX.Element {
  return (
    <div class="rows">
      <Row icon="shield" href={href("backup")} title={t("backup-title")} text={t("backup-title.about")}>
        <Icon name="forward" />
      </Row>
    </div>
  );
}
