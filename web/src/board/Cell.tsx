import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color, LegalMove, Square } from "@/api/types";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import type { Layout, Mark } from "./geometry";

interface CellFacts {
  square: Square;
  layout: Layout;
  disc: Color | null;
  /** What stood here in the position before. */
  before: Color | null;
  last: Square | null;
  isLegal: boolean;
  flips?: number;
  showLegal: boolean;
  isStable: boolean;
  preview: LegalMove | null;
  marks: readonly Mark[];
}

export function CellContent(facts: CellFacts): JSX.Element {
  const { square, disc, last, preview, marks } = facts;
  const hasLabel = marks.some((mark) => mark.kind === "label");
  const wouldFlip = preview?.runs.some((run) => run.discs.includes(square));
  return (
    <>
      {disc && <PlacedDisc key={disc} {...facts} disc={disc} />}
      {preview?.square === square && <span class="disc disc-ghost" />}
      {wouldFlip && <span class="would-flip" />}
      {facts.isLegal && facts.showLegal && !hasLabel && <span class="legal-dot" />}
      {facts.isStable && <span class="stable-sign" />}
      {disc && square === last && !hasLabel && !wouldFlip && <span class="last-dot" />}
      {marks.map(({ kind, tone, text }, index) => (
        <span key={index} class={`mark mark-${kind} tone-${tone ?? (kind === "label" ? "plain" : "info")}`}>
          {kind === "label" && text}
        </span>
      ))}
    </>
  );
}

/** Keyed by its colour, so that it arrives, and animates, exactly once. */
function PlacedDisc({ square, layout, disc, before, last }: CellFacts & { disc: Color }): JSX.Element {
  const [arrival] = useState(() => {
    if (before === disc) return { name: "", style: undefined };
    if (before === null) return { name: " disc-placed", style: undefined };
    const [here, origin] = [layout.placeOf(square), layout.placeOf(last ?? square)];
    const [across, down] = [here.x - origin.x, here.y - origin.y];
    const distance = Math.max(Math.abs(across), Math.abs(down));
    const axis = distance === 0 ? "0, 1, 0" : `${-down}, ${across}, 0`;
    return { name: " disc-flipped", style: { "--distance": distance, "--axis": axis } };
  });
  return <span class={`disc disc-${disc}${arrival.name}`} style={arrival.style} />;
}

export function cellLabel({ square, disc, last, isLegal, flips, isStable, marks }: CellFacts): string {
  const parts = [
    square,
    disc ? sideName(disc) : t("board-empty"),
    isLegal && (flips ? t("board-legal-flips", { count: flips }) : t("board-legal")),
    square === last && t("board-last"),
    isStable && t("board-stable"),
    ...marks.map((mark) => mark.text ?? t("board-marked")),
  ];
  return parts.filter(Boolean).join(t("board-comma"));
}
