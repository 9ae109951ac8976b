import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Button } from "@/ui";

export default function BackToPath(): JSX.Element {
  return (
    <Button kind="primary" small icon="star" href={href("learn", "next")}>
      {t("welcome-back")}
    </Button>
  );
}
