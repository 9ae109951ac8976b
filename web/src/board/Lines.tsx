import type { JSX } from "preact";
import type { LegalMove } from "@/api/types";
import type { Arrow, Layout, Point } from "./geometry";

interface LinesProps {
  layout: Layout;
  arrows: readonly Arrow[];
  preview: LegalMove | null;
}

/** What is drawn across squares. One unit is one square, and whole numbers are their centres. */
export function Lines({ layout: { width, placeOf }, arrows, preview }: LinesProps): JSX.Element {
  return (
    <svg class="board-lines" viewBox={`-0.5 -0.5 ${width} ${width}`} aria-hidden="true">
      {preview?.runs.map((run) => {
        const { length, transform } = span(placeOf(preview.square), placeOf(run.end ?? run.last));
        const capsule = { x: -0.46, y: -0.46, width: length + 0.92, height: 0.92, rx: 0.46 };
        return <rect key={run.last} class="enclosure" transform={transform} {...capsule} />;
      })}
      {arrows.map(({ from, to, tone = "info" }, index) => (
        <ArrowShape key={index} class={`arrow tone-${tone}`} from={placeOf(from)} to={placeOf(to)} />
      ))}
    </svg>
  );
}

export function ArrowShape(props: { class: string; from: Point; to: Point }): JSX.Element | null {
  const { length, transform } = span(props.from, props.to);
  const neck = length - 0.42;
  const outline = `M.2 -.06H${neck}V-.19L${length - 0.12} 0L${neck} .19V.06H.2z`;
  return length > 0 ? <path class={props.class} transform={transform} d={outline} /> : null;
}

function span(start: Point, end: Point): { length: number; transform: string } {
  const [across, down] = [end.x - start.x, end.y - start.y];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return {
    length: Math.hypot(across, down),
    transform: `translate(${start.x} ${start.y}) rotate(${degrees})`,
  };
}
