import "./charts.css";
import type { ComponentChildren, JSX } from "preact";
import { number } from "@/i18n/format";
import { Progress } from "@/ui";

/** A line through `values`, the oldest first. `label` says in words what it shows. */
export function TrendGraph({
  values,
  label,
  decimals = 0,
}: {
  values: number[];
  label: string;
  decimals?: number;
}): JSX.Element | null {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (!(high > low)) return null;
  const point = (value: number, at: number): string =>
    `${(100 * at) / (values.length - 1)},${90 - (80 * (value - low)) / (high - low)}`;
  const curve = values.map(point).join(" ");
  return (
    <div class="trend-graph" dir="ltr" role="img" aria-label={label}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} 100,100`} />
        <polyline points={curve} />
        <path d={`M${point(values.at(-1) ?? low, values.length - 1)}h.01`} />
      </svg>
      {[high, low].map((value) => (
        <span key={value}>{number(value, { useGrouping: false, maximumFractionDigits: decimals })}</span>
      ))}
    </div>
  );
}

interface MeasureProps {
  name: string;
  figure: string;
  value: number;
  max: number;
  picture?: ComponentChildren;
  isMarked?: boolean;
}

/** A name and a figure over a bar. */
export function Measure({ name, figure, value, max, picture, isMarked }: MeasureProps): JSX.Element {
  return (
    <div class="measure" data-marked={isMarked}>
      {picture}
      <div>
        <span>{name}</span>
        <span class="muted">{figure}</span>
        <Progress value={value} max={max} label={name} />
      </div>
    </div>
  );
}
