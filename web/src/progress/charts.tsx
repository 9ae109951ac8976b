import "./charts.css";
import type { JSX } from "preact";
import { number } from "@/i18n/format";
import { Progress } from "@/ui";

/** A line through `values`, the oldest first. `label` says in words what it shows. */
export function TrendGraph({ values, label }: { values: number[]; label: string }): JSX.Element | null {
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
      </svg>
      {[high, low].map((value) => (
        <span key={value}>{number(Math.round(value), { useGrouping: false })}</span>
      ))}
    </div>
  );
}

/** A name and a figure over a bar. */
export function Measure(props: { name: string; figure: string; value: number; max: number }): JSX.Element {
  return (
    <div class="measure">
      <span>{props.name}</span>
      <span class="muted">{props.figure}</span>
      <Progress value={props.value} max={props.max} label={props.name} />
    </div>
  );
}
