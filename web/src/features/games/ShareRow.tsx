import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SlotProps } from "@/app/features";
import { t } from "@/i18n";
import { Row } from "@/ui";
import { ShareSheet } from "./ShareSheet";

export default function ShareRow({ game, close }: SlotProps["play-menu"]): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!game.game.moves) return null;
  return (
    <>
      <Row icon="link" title={t("games-share")} text={t("games-share.about")} onClick={() => setOpen(true)} />
      {isOpen && <ShareSheet game={game} move={game.game.moves.length / 2} close={close} />}
    </>
  );
}
