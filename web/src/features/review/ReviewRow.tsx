import type { JSX } from "preact";
import type { SlotProps } from "@/app/features";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Row } from "@/ui";

export default function ReviewRow({ game, close }: SlotProps["play-menu"]): JSX.Element | null {
  if (!game.result || !game.game.moves) return null;
  const link = href("review", game.id);
  return (
    <Row icon="chart" title={t("review-open")} text={t("review-open.about")} href={link} onClick={close} />
  );
}
