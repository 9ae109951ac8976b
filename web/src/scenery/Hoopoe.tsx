import "./hoopoe.css";
import type { JSX } from "preact";

export type Pose = "rest" | "cheer" | "search" | "sleep";

/** The guide, who in Attar's poem leads the birds to the Simorgh. It faces the way the page is read. */
export function Hoopoe({ pose = "rest" }: { pose?: Pose }): JSX.Element {
  return <span class="hoopoe" data-pose={pose} />;
}
