import type { JSX } from "preact";
import { t } from "@/i18n";
import { pointsText } from "@/progress/puzzles";

const MOST_POINTS = 100;

/** The rating after each of the latest puzzles. */
export function RatingGraph({ history }: { history: number[] }): JSX.Element | null {
  const shown = history.slice(-MOST_POINTS);
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  if (!(high > low)) return null;
  const point = (rating: number, at: number): string =>
    `${(100 * at) / (shown.length - 1)},${95 - (85 * (rating - low)) / (high - low)}`;
  const curve = shown.map(point).join(" ");
  const label = t("progress-graph", { count: shown.length, low: pointsText(low), high: pointsText(high) });
  return (
    <div class="rating-graph" dir="ltr" role="img" aria-label={label}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} 100,100`} />
        <polyline points={curve} />
      </svg>
      <span>{pointsText(high)}</span>
      <span>{pointsText(low)}</span>
    </div>
  );
}
