import "./portrait.css";
import type { JSX } from "preact";

const files = import.meta.glob<string>("./portraits/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

/** The animal that a level is named after. */
export function Portrait({ level }: { level: number }): JSX.Element {
  return <img class="portrait" src={files[`./portraits/${level}.svg`]} alt="" />;
}
