import "./lands.css";
import "./scene.css";
import type { ComponentChildren, JSX } from "preact";
import type { Land } from "@/progress/lands";
import { THINGS, thing } from "./things";

const HILLS = "M0 78c60-26 110-24 170-4s110-22 190-14 110 26 180 6 120-14 180 6v54H0z";
const DUNES = "M0 84c70-6 100-30 150-26s70 26 140 20 90-28 140-24 80 30 150 24 90-20 140-14v60H0z";
const PEAKS = "M0 90l60-34 50 24 70-38 64 42 50-22 40 16 76-44 78 50 52-30 56 32 64-40 60 44v34H0z";
const MEADOW = "M0 98c90-14 170-10 260-2s170-10 250-6 140 10 210 2v30H0z";
/** Damavand, which is seen from every land. */
const VOLCANO = "M130 100c60-20 92-46 122-78q10-5 20 0c30 32 62 58 122 78z";
const SNOW = "M252 22q10-5 20 0l21 21-13-3-7 9-10-10-10 9-7-9-15 4z";

/** Where the tall things and the small ones stand, and how large. A phone sees the middle half. */
const TALL = [
  [36, 56],
  [150, 46],
  [208, 58],
  [304, 54],
  [416, 58],
  [512, 52],
  [574, 60],
  [690, 50],
] as const;
const SMALL = [96, 254, 464, 634];

/** A land's sky and horizon, behind its children. */
export function Scene(props: { land: Land; class?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class={`scene ${props.class ?? ""}`} data-land={props.land}>
      <Landscape land={props.land} />
      {props.children}
    </div>
  );
}

/** The horizon alone, at the foot of an element that has the land's colours from `data-land`. */
export function Landscape({ land }: { land: Land }): JSX.Element {
  const { tall, small, landmark } = THINGS[land];
  const skyline = land === "desert" ? DUNES : land === "mountains" || land === "qaf" ? PEAKS : HILLS;
  const stand = (name: string, x: number, size: number): JSX.Element => (
    <image
      key={x}
      data-clearing={x > 190 && x < 320}
      href={thing(name)}
      x={x - size / 2}
      y={110 - size}
      width={size}
      height={size}
    />
  );
  return (
    <svg class="landscape" viewBox="0 0 720 120" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="landscape-volcano" d={VOLCANO} />
      <path class="landscape-snow" d={SNOW} />
      <path class="landscape-far" d={skyline} />
      <path class="landscape-near" d={MEADOW} />
      {TALL.map(([x, size]) => stand(tall, x, size))}
      {SMALL.map((x) => stand(small, x, 30))}
      {stand(landmark, 360, 84)}
    </svg>
  );
}
