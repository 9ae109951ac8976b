import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Row } from "@/ui";
import { dueLines, useLines } from "./lines";

export function OpeningsRow(): JSX.Element {
  const count = dueLines(useLines() ?? []).length;
  const text = count > 0 ? t("nav-openings.due", { count }) : t("nav-openings.about");
  return <Row icon="openings" href={href("openings")} title={t("nav-openings")} text={text} />;
}
