import type { JSX } from "preact";
import type { Color, Frame, Position, Square } from "@/api/types";
import { type Arrow, allSquares, COLUMNS, discAt, pointOf, widthOf } from "@/board/geometry";
import { ArrowShape } from "@/board/Lines";
import { t } from "@/i18n";
import { number } from "@/i18n/format";

const RADIUS = 0.39;

interface DiagramProps {
  position: Position;
  framed: readonly Square[];
  dotted: readonly Square[];
  arrows: readonly Arrow[];
  /** Its discs are numbered, and flip nothing, as in a book. */
  line: readonly Frame[];
}

/** A board in black ink. It is all shapes, since a printer leaves backgrounds out. One unit is one square. */
export function Diagram({ position, framed, dotted, arrows, line }: DiagramProps): JSX.Element {
  const width = widthOf(position);
  const lanes = Array.from({ length: width }, (_, index) => index);
  // The letters have one size on both boards.
  const rim = width / 13;
  const at = (square: Square): { key: string; transform: string; "data-square": Square } => {
    const { x, y } = pointOf(square);
    return { key: square, transform: `translate(${x} ${y})`, "data-square": square };
  };
  const [corner, extent] = [-0.5 - rim, width + rim + 0.06];
  return (
    <svg
      class="diagram"
      viewBox={`${corner} ${corner} ${extent} ${extent}`}
      role="img"
      aria-label={t("board-label")}
    >
      <g font-size={0.66 * rim}>
        {lanes.flatMap((lane) => [
          <text key={`x${lane}`} x={lane} y={-0.5 - 0.3 * rim}>
            {COLUMNS[lane]}
          </text>,
          <text key={`y${lane}`} x={-0.5 - 0.5 * rim} y={lane + 0.22 * rim}>
            {lane + 1}
          </text>,
        ])}
      </g>
      <path
        class="diagram-grid"
        d={lanes.map((lane) => `M-.5 ${lane - 0.5}h${width}M${lane - 0.5} -.5v${width}`).join("")}
      />
      <rect class="diagram-edge" x={-0.5} y={-0.5} width={width} height={width} />
      {allSquares(width).map((square) => {
        const color = discAt(position, square);
        return color && <circle {...at(square)} class={`diagram-${color}`} r={RADIUS} />;
      })}
      {dotted.map((square) => (
        <circle {...at(square)} class="diagram-dot" r={0.07} />
      ))}
      {line.map(
        ({ last }, index) =>
          last && (
            <g {...at(last.square)} class="diagram-move">
              <circle class={`diagram-${last.color}`} r={RADIUS} />
              <text y={0.16}>{number(index + 1)}</text>
            </g>
          ),
      )}
      {framed.map((square) => (
        <rect {...at(square)} class="diagram-frame" x={-0.47} y={-0.47} width={0.94} height={0.94} />
      ))}
      {arrows.map(({ from, to }, index) => (
        <ArrowShape key={index} class="diagram-arrow" from={pointOf(from)} to={pointOf(to)} />
      ))}
    </svg>
  );
}

/** A disc in a line of text. */
export function PaperDisc({ color, label }: { color: Color; label: string }): JSX.Element {
  return (
    <svg class="diagram-disc" viewBox="-.45 -.45 .9 .9" role="img" aria-label={label}>
      <circle class={`diagram-${color}`} r={RADIUS} />
    </svg>
  );
}
