import "./landscape.css";
import type { JSX } from "preact";
import type { Land } from "@/progress/lands";

const files = import.meta.glob<string>("./scenery/*.svg", { eager: true, query: "?url", import: "default" });

const HILLS = "M0 72c60-26 110-24 170-4s110-22 190-14 110 26 180 6 120-14 180 6v54H0z";
const DUNES = "M0 80c70-6 100-30 150-26s70 26 140 20 90-28 140-24 80 30 150 24 90-20 140-14v60H0z";
const PEAKS = "M0 84l60-40 50 30 70-48 64 50 50-22 40 16 76-58 78 62 52-34 56 36 64-46 60 50v40H0z";
const SNOW =
  "M180 26l23 18-14-2-9 8-9-8-16 1zM410 12l30 24-17-3-12 10-12-10-20 3zM660 30l20 17-12-2-8 7-8-7-15 1z";
const MEADOW = "M0 98c90-14 170-10 260-2s170-10 250-6 140 10 210 2v28H0z";

/** Each land's skyline, and its tall, its grand and its small thing. */
const LOOKS: Record<Land, { skyline: string; things: [string, string, string] }> = {
  garden: { skyline: HILLS, things: ["cypress", "pavilion", "tulips"] },
  orchard: { skyline: HILLS, things: ["pomegranate", "cottage", "basket"] },
  forest: { skyline: HILLS, things: ["pine", "oak", "mushrooms"] },
  desert: { skyline: DUNES, things: ["palm", "windcatcher", "camel"] },
  mountains: { skyline: PEAKS, things: ["pine", "tent", "rocks"] },
  qaf: { skyline: PEAKS, things: ["crystals", "nest", "feather"] },
};

/** Which thing stands where, and how large. A phone sees the middle half. */
const PLACES = [
  [0, 40, 48],
  [2, 110, 30],
  [0, 160, 42],
  [0, 218, 46],
  [2, 268, 30],
  [0, 318, 50],
  [1, 366, 62],
  [0, 414, 50],
  [2, 462, 32],
  [0, 508, 44],
  [0, 580, 50],
  [2, 640, 30],
  [0, 690, 44],
] as const;

export function sceneryOf(land: Land, index: number): string | undefined {
  const { things } = LOOKS[land];
  return files[`./scenery/${things[index % things.length]}.svg`];
}

/** A land's horizon, at the foot of the element that holds it. That takes the land's colours from `data-land`. */
export function Landscape({ land }: { land: Land }): JSX.Element {
  const { skyline } = LOOKS[land];
  return (
    <svg class="landscape" viewBox="0 0 720 120" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="landscape-far" d={skyline} />
      {skyline === PEAKS && <path class="landscape-snow" d={SNOW} />}
      <path class="landscape-near" d={MEADOW} />
      {PLACES.map(([thing, x, size]) => (
        <image
          key={x}
          href={sceneryOf(land, thing)}
          x={x - size / 2}
          y={108 - size}
          width={size}
          height={size}
        />
      ))}
    </svg>
  );
}
