import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Row } from "@/ui";
import { dueMistakes, type KeptMistake } from "./mistakes";
import { useAll } from "./progress";

export function MistakesRow(): JSX.Element {
  const all = useAll<KeptMistake>("mistake");
  const due = dueMistakes(all?.values() ?? []).length;
  const text = all?.size ? t("mistakes-due", { count: due }) : t("mistakes-title.about");
  return <Row icon="target" href={href("puzzles", "mistakes")} title={t("mistakes-title")} text={text} />;
}
