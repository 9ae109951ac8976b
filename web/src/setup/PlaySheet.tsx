import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color, GameView } from "@/api/types";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { startGame } from "@/session";
import { usualOptions } from "@/session/options";
import { Button, Segmented, Sheet } from "@/ui";
import { LevelPicker } from "./LevelPicker";

interface Props {
  view: GameView;
  /** The side that is offered first; by default the one to move. */
  color?: Color;
  close: () => void;
}

/** Goes on from the position on the play screen, against the computer or a friend. Its words are in `analysis`. */
export function PlaySheet({ view, color, close }: Props): JSX.Element {
  const [side, setSide] = useState<Color | "both">(color ?? view.turn ?? "black");
  const [level, setLevel] = useState(usualOptions().level ?? 1);
  const start = (): void =>
    startGame({ ...view.game, ...(side === "both" ? { level: null } : { color: side, level }) });
  const footer = (
    <Button kind="primary" onClick={start}>
      {t("analysis-play.start")}
    </Button>
  );
  return (
    <Sheet title={t("analysis-play")} onClose={close} footer={footer}>
      <Segmented<Color | "both">
        label={t("analysis-play.side")}
        value={side}
        options={[
          { value: "black", label: sideName("black") },
          { value: "white", label: sideName("white") },
          { value: "both", label: t("analysis-play.both") },
        ]}
        onChange={setSide}
      />
      {side !== "both" && <LevelPicker size={view.size} level={level} onChange={setLevel} />}
    </Sheet>
  );
}
