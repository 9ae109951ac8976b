import "./prospect.css";
import type { ComponentChildren, JSX } from "preact";
import type { Land } from "@/progress/lands";
import { Hoopoe, type Pose } from "./Hoopoe";
import { Scene } from "./Scene";

interface ProspectProps {
  land: Land;
  pose?: Pose;
  /** What is to be gathered, drawn in the sky. */
  goal?: ComponentChildren;
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** In place of an empty page: the hoopoe shows what will be here, over the buttons that lead to it. */
export function Prospect({ land, pose, goal, title, text, children }: ProspectProps): JSX.Element {
  return (
    <section class="card prospect">
      <Scene land={land}>
        <Hoopoe pose={pose} />
        {goal && <div class="prospect-goal">{goal}</div>}
      </Scene>
      <h2>{title}</h2>
      <p class="small muted">{text}</p>
      <div class="cluster">{children}</div>
    </section>
  );
}
