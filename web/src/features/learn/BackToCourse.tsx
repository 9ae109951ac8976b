import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Button } from "@/ui";

export default function BackToCourse(): JSX.Element {
  return (
    <Button small href={href("learn")}>
      {t("welcome-back")}
    </Button>
  );
}
