import type { JSX } from "preact";
import type { SlotProps } from "@/app/features";
import { t } from "@/i18n";
import { presentLink } from "@/slides/link";
import { Row } from "@/ui";

export default function PresentRow({ game: { game }, close }: SlotProps["play-menu"]): JSX.Element {
  const link = presentLink(game, game.moves.length / 2);
  return (
    <Row
      icon="present"
      title={t("teach-present")}
      text={t("teach-present.about")}
      href={link}
      onClick={close}
    />
  );
}
