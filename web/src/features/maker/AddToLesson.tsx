import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SlotProps } from "@/app/features";
import { Lazy } from "@/app/Slot";
import { t } from "@/i18n";
import { Button, Row } from "@/ui";

const SHEET = { load: () => import("./AddSheet"), words: ["lesson-check", "learn"] };

export default function AddToLesson({ game, wrong, look }: SlotProps["position"]): JSX.Element {
  const [chosen, choose] = useState<Pick<SlotProps["position"], "game" | "wrong">>();
  const [label, open] = [t("maker-add"), () => choose({ game, wrong })];
  return (
    <>
      {look === "row" && <Row icon="plus" title={label} text={t("maker-add.about")} onClick={open} />}
      {look.endsWith("icon") && (
        <Button small={look === "small-icon"} icon="plus" label={label} onClick={open} />
      )}
      {look === "button" && (
        <Button icon="plus" onClick={open}>
          {label}
        </Button>
      )}
      {chosen && <Lazy part={SHEET} props={{ ...chosen, close: () => choose(undefined) }} quiet />}
    </>
  );
}
