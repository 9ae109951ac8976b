import "./next-card.css";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "./Button";

/** The one thing to do next, at the top of a page. */
export function NextCard(props: {
  above: string;
  link: string;
  action: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="card next-card">
      <div>
        <p class="small muted">{props.above}</p>
        <h2>{props.children}</h2>
      </div>
      <Button kind="primary" href={props.link}>
        {props.action}
      </Button>
    </div>
  );
}
