import "./portrait.css";
import type { JSX } from "preact";
import type { Opponent } from "@/storage/games";

const files = import.meta.glob<string>("./portraits/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

/** An opponent's face. */
export function Portrait({ level }: { level: Opponent }): JSX.Element {
  return <img class="portrait" src={files[`./portraits/${level}.svg`]} alt="" />;
}
