import type { JSX } from "preact";
import type { SlotProps } from "@/app/features";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Icon, Row } from "@/ui";

export default function OnlineRow({ close }: SlotProps["new-game"]): JSX.Element {
  return (
    <Row
      icon="link"
      href={href("online")}
      title={t("online-title")}
      text={t("online-title.about")}
      onClick={close}
    >
      <Icon name="forward" />
    </Row>
  );
}
