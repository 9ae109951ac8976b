import "./opening-line.css";
import type { JSX } from "preact";
import type { GameSpec } from "@/api/types";
import { t } from "@/i18n";
import { nameText, useOpeningName } from "./names";

/** A game's opening in one line: its name after `moves` moves, and whether it was dealt. */
export default function OpeningLine({ game, moves }: { game: GameSpec; moves?: number }): JSX.Element {
  const name = useOpeningName(game, moves);
  const text = name && nameText(name);
  return (
    <p class="opening-line" title={text}>
      {!!game.dealt && <span class="chip">{t("play-even-start.count", { count: game.dealt })}</span>}
      {text && <span>{text}</span>}
    </p>
  );
}
