import "./themes.css";
import "./board.css";
import "./marks.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LegalMove, Position, Square } from "@/api/types";
import { t } from "@/i18n";
import { CellContent, cellLabel } from "./Cell";
import { type Arrow, discAt, type Facing, layoutOf, type Mark, sideToMove, widthOf } from "./geometry";
import { Lines } from "./Lines";
import { useGrid } from "./useGrid";

export type { Arrow, Mark, Tone } from "./geometry";

export interface BoardProps {
  position: Position;
  last?: Square | null;
  label?: string;
  onSquare?: (square: Square) => void;
  /** A quick second tap on one square counts too. */
  repeats?: boolean;
  legal?: readonly (LegalMove | Square)[];
  showLegal?: boolean;
  marks?: readonly Mark[];
  arrows?: readonly Arrow[];
  stable?: readonly Square[];
  coordinates?: boolean;
  facing?: Facing;
  /** A small picture: a thin frame, and no coordinates unless they are asked for. */
  diagram?: boolean;
}

export function Board(props: BoardProps): JSX.Element {
  const { position, last, onSquare, legal = [], showLegal = true, marks = [], stable = [], diagram } = props;
  const { coordinates = !diagram, label = t("board-label") } = props;
  const width = widthOf(position);
  const layout = layoutOf(width, props.facing);
  const [along, down] = props.facing?.swaps ? [1, 0] : [0, 1];
  const lanes = Array.from({ length: width }, (_, index) => index);
  const before = usePrevious(position);
  const moves = new Map(legal.map((move) => (typeof move === "string" ? [move, null] : [move.square, move])));
  const grid = useGrid(layout, (square) => Boolean(moves.get(square)), onSquare);
  const preview = grid.pointedAt ? moves.get(grid.pointedAt) : null;

  const cell = (square: Square): JSX.Element => {
    const facts = {
      square,
      layout,
      disc: discAt(position, square),
      before: widthOf(before) === width ? discAt(before, square) : discAt(position, square),
      last: last ?? null,
      isLegal: moves.has(square),
      flips: moves.get(square)?.after.last?.flips.length,
      showLegal,
      isStable: stable.includes(square),
      preview: preview ?? null,
      marks: marks.filter((mark) => mark.square === square),
    };
    const shared = {
      class: "cell",
      "data-square": square,
      "data-disc": facts.disc ?? "none",
      "data-legal": facts.isLegal ? "true" : undefined,
      children: <CellContent {...facts} />,
    };
    if (!onSquare) return <div key={square} {...shared} />;
    const control = { role: "gridcell", "aria-label": cellLabel(facts), ...grid.cell(square) } as const;
    return <button key={square} type="button" {...shared} {...control} />;
  };

  const kind = onSquare ? ({ role: "grid", ...grid.container } as const) : ({ role: "img" } as const);
  return (
    <div
      class={`board board-${width}${diagram ? " board-diagram" : ""}${coordinates ? " board-lettered" : ""}`}
      dir="ltr"
      data-repeats={props.repeats || undefined}
      data-turn={sideToMove(position)}
    >
      <div class="board-frame">
        {coordinates && (
          <div aria-hidden="true">
            <div class="board-columns">
              {lanes.map((x) => (
                <span key={x}>{layout.squareIn({ x, y: 0 })[along]}</span>
              ))}
            </div>
            <div class="board-rows">
              {lanes.map((y) => (
                <span key={y}>{layout.squareIn({ x: 0, y })[down]}</span>
              ))}
            </div>
          </div>
        )}
        <div class="board-field">
          <div class="board-grid" {...kind} {...{ "aria-label": label }}>
            {lanes.map((y) => (
              <div key={y} class="board-row" role={onSquare && "row"}>
                {lanes.map((x) => cell(layout.squareIn({ x, y })))}
              </div>
            ))}
          </div>
          <Lines layout={layout} arrows={props.arrows ?? []} preview={preview ?? null} />
        </div>
      </div>
    </div>
  );
}

/** The position before this one; at first, this one itself, so that nothing animates. */
function usePrevious(position: Position): Position {
  const seen = useRef({ now: position, before: position });
  if (seen.current.now !== position) seen.current = { now: position, before: seen.current.now };
  return seen.current.before;
}
