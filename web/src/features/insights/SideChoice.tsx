import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color } from "@/api/types";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { COLORS, claimSide, claims, ownSide, readClaims } from "@/progress/sides";
import type { SavedGame } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Segmented } from "@/ui";

export default function SideChoice({ game }: { game: SavedGame }): JSX.Element | null {
  const { value: known } = useStored(claims, readClaims, []);
  // The control answers at once, before the choice is stored.
  const [chosen, choose] = useState<Color | null>();
  if (!known) return null;
  const sides = COLORS.map((color) => ({ value: color, label: sideName(color) }));
  return (
    <Segmented
      label={t("insights-side")}
      value={chosen === undefined ? ownSide(game, known) : chosen}
      options={[...sides, { value: null, label: t("insights-side.neither") }]}
      onChange={(side) => {
        choose(side);
        void claimSide(game, side);
      }}
    />
  );
}
