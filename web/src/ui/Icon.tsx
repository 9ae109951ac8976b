import type { JSX } from "preact";

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const RING = circle(12, 12, 9);
const FRAME = "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z";
const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  play: `${circle(9, 14, 6)}M10.5 5.5a6 6 0 1 1 7.5 8.5`,
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  puzzles: "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V21H4v-4.5a2.3 2.3 0 1 0 0-4z",
  games: "M5 9h14a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5.5 6h13M8 3h8",
  online: `${circle(9, 8, 3.5)}M2.5 20c.5-7 12.5-7 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 14.8c2 .8 3.3 2.5 3.5 5.2`,
  analysis: `${circle(11, 11, 7.5)}M16.5 16.5L21 21M7 12.5l2.5-3 2.5 3.5 3-4`,
  progress: "M5 20v-6M12 20V9M19 20V4",
  rules: "M12 6C10 4.3 6 4 3 5v14c3-1 7-.7 9 1 2-1.7 6-2 9-1V5c-3-1-7-.7-9 1zM12 6v14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v7H7z",
  present: "M3 4h18M5 4v11h14V4M12 15v3l-4 3M12 18l4 3",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  events: "M9 21V8h6v13M3 21v-8h6M15 15h6v6H3M12 3v2",
  class:
    "M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM9 16l-2 5M15 16l2 5M7 8.5h8M7 12h4",
  openings: `${circle(5, 12, 2.2)}${circle(19, 5.5, 2.2)}${circle(19, 18.5, 2.2)}M7.2 12c6 0 3.5-6.5 9.6-6.5M7.2 12c6 0 3.5 6.5 9.6 6.5`,
  settings: `M3 7h10M19 7h2M3 17h2M11 17h10${circle(16, 7, 2.7)}${circle(8, 17, 2.7)}`,
  grid: circle(7, 7, 2.7) + circle(17, 7, 2.7) + circle(7, 17, 2.7) + circle(17, 17, 2.7),
  board: `${FRAME}M12 3v18M3 12h18`,
  more: circle(5, 12, 1) + circle(12, 12, 1) + circle(19, 12, 1),
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  redo: "M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  refresh: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  hint: "M9 17c0-3-3.5-3.5-3.5-7.5a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 7.5zM10 21h4",
  coach: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 9h8M8 12.5h5",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5 10-11",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  start: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  language: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  search: `${circle(11, 11, 7)}M16 16l5 5`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M4 17v3h16v-3",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 17v3h16v-3",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  copy: "M10 8h8a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-9a2 2 0 0 1 2-2zM4 15V6a3 3 0 0 1 3-3h8",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${circle(12, 12, 2.5)}`,
  clock: `${RING}M12 7v5l3.5 2`,
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17.1l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.7 5M17 6h3.5c0 3-1 5-3.7 5M12 15v5M8 20h8",
  target: RING + circle(12, 12, 4.5) + circle(12, 12, 0.5),
  chart: "M3 4v16h18M7 14l4-5 4 3 5-6",
  person: `${circle(12, 8, 4)}M4.5 20.5c.5-8 14.5-8 15 0`,
  computer: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z",
  draw: "M5 9h14M5 15h14",
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  alert: "M12 4l9.5 16h-19zM12 10.5v4M12 17.2v.1",
  offline: "M2.5 9c5.5-5 13.5-5 19 0M6 13c3.5-3 8.5-3 12 0M12 18v.1M4 3l16 17",
} as const;

export type IconName = keyof typeof PATHS;

/** These follow the reading direction. `previous`, `next`, `first` and `last` step along a game, and do not. */
const MIRRORED: IconName[] = ["back", "forward", "undo", "redo"];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class={MIRRORED.includes(name) ? "icon icon-mirrored" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
