import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { Button } from "@/ui";
import type { Facing } from "./geometry";

/** How the boards for study face. It lasts for this visit, so that nobody comes back to a puzzling board. */
export const studyFacing = signal<Facing>({});

function turn(): void {
  const { swaps, flipsX, flipsY } = studyFacing.value;
  studyFacing.value = { swaps: !swaps, flipsX: !flipsY, flipsY: flipsX };
}

function mirror(): void {
  studyFacing.value = { ...studyFacing.value, flipsX: !studyFacing.value.flipsX };
}

export function FacingButtons(): JSX.Element {
  const { swaps, flipsX, flipsY } = studyFacing.value;
  const isMirrored = [swaps, flipsX, flipsY].filter(Boolean).length % 2 === 1;
  return (
    <>
      <Button kind="quiet" small repeats icon="refresh" label={t("board-turn")} onClick={turn} />
      <Button
        kind="quiet"
        small
        icon="mirror"
        label={t("board-mirror")}
        pressed={isMirrored}
        onClick={mirror}
      />
    </>
  );
}
