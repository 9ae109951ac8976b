import "./remarks.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Color } from "@/api/types";
import { useCall } from "@/api/useCall";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import type { Opponent, SavedGame } from "@/storage/games";
import { announce } from "@/ui";
import { remarkText } from "./wording";

interface Props {
  game: SavedGame;
  color: Color;
  level: Opponent;
}

/** What the opponent says with its move, if anything. */
export default function Remark({ game, color, level }: Props): JSX.Element | null {
  const remark = useCall("play", { kind: "remark", game: game.game, computer: color }).reply?.remark;
  const text = remark && (remark === "greeting" ? t(`remark-greeting-${level}`) : remarkText(game, remark));
  useEffect(() => {
    if (text) announce(t("remark-spoken", { name: levelName(level), text }));
  }, [remark]);
  return text ? <span class="remark">{text}</span> : null;
}
