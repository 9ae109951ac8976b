import type { JSX } from "preact";
import type { Judgement } from "@/api/types";
import { Disc } from "@/board/Disc";
import { isMistake } from "@/coaching/wording";
import { t } from "@/i18n";
import { sideName, signed } from "@/i18n/format";

/** A lead of this many discs reaches half-way to the border, so that a close game is not a flat line. */
const HALF_WAY = 14;
/** The lead that the scale marks, for each side. */
const MARKED = 20;

export interface GraphProps {
  judgements: readonly (Judgement | undefined)[];
  at: number;
  onPick: (number: number) => void;
}

/** Black's lead after each move, as the height of the dark area. A slider lies over it, for taps and keys. */
export function Graph({ judgements, at, onPick }: GraphProps): JSX.Element {
  const total = judgements.length;
  const leadOf = (judgement: Judgement, score: number): number =>
    judgement.color === "black" ? score : -score;
  const [opening] = judgements;
  const leads = [
    opening && leadOf(opening, opening.bestScore),
    ...judgements.map((judgement) => judgement && leadOf(judgement, judgement.score)),
  ];
  const x = (number: number): number => (100 * number) / total;
  const known = leads.slice(0, leads.includes(undefined) ? leads.indexOf(undefined) : undefined);
  const curve = known.map((lead = 0, number) => `${x(number)},${y(lead)}`).join(" ");
  const reach = x(Math.max(0, known.length - 1));
  return (
    <>
      <Scale />
      <div class="graph">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <rect class="graph-white" width={reach} height="100" />
          <polygon class="graph-black" points={`0,100 ${curve} ${reach},100`} />
          <path class="graph-marked" d={`M0 ${y(MARKED)}H100M0 ${y(-MARKED)}H100`} />
          <path class="graph-even" d="M0 50H100" />
          <path class="graph-cursor" d={`M${x(at)} 0V100`} />
        </svg>
        {judgements.map(
          (judgement, index) =>
            judgement &&
            isMistake(judgement.grade) && (
              <span
                key={index}
                class="graph-mistake"
                style={{ left: `${x(index + 1)}%`, top: `${y(leads[index + 1] ?? 0)}%` }}
              />
            ),
        )}
        <input
          type="range"
          min={0}
          max={total}
          value={at}
          aria-label={t("review-graph")}
          aria-valuetext={spoken(at, leads[at])}
          onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}

function y(lead: number): number {
  return 50 - (54 * lead) / (Math.abs(lead) + HALF_WAY);
}

/** Names the graph's upper and lower line: so many discs ahead for Black, and for White. */
function Scale(): JSX.Element {
  return (
    <div
      class="graph-scale"
      role="img"
      aria-label={t("review-scale", { lead: MARKED, black: sideName("black"), white: sideName("white") })}
    >
      {(["black", "white"] as const).map((color) => (
        <span key={color}>
          <Disc color={color} />
          {signed(MARKED)}
        </span>
      ))}
    </div>
  );
}

function spoken(move: number, lead?: number): string {
  if (lead === undefined) return t("review-move", { move });
  const side = sideName(lead > 0 ? "black" : "white");
  return t("review-graph-value", { move, side, lead: Math.round(Math.abs(lead)) });
}
