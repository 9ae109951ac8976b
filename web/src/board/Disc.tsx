import "./themes.css";
import "./board.css";
import type { JSX } from "preact";
import type { Color } from "@/api/types";

/** A disc in a line of text. It is decoration: name the side in words too. */
export function Disc({ color }: { color: Color }): JSX.Element {
  return <span class={`disc disc-${color} disc-inline`} />;
}
