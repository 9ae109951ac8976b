import "@/progress/stars.css";
import "./backdrop.css";
import type { ComponentChildren, JSX } from "preact";
import type { Land } from "@/progress/lands";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Scene } from "@/scenery/Scene";
import { Icon } from "@/ui";

/** They are counted from 1. */
export interface Steps {
  total: number;
  at: number;
  passed: number[];
}

interface BackdropProps {
  land: Land;
  /** Stepping stones for the hoopoe to cross. */
  steps?: Steps;
  children?: ComponentChildren;
}

/** The hoopoe in a land, who follows the phase of its `Panel`. It takes only room that the words leave. */
export function Backdrop({ land, steps, children }: BackdropProps): JSX.Element {
  return (
    <div class="backdrop" aria-hidden="true">
      <Hoopoe />
      <Scene land={land}>
        {children}
        {steps ? <Stones {...steps} /> : <Hoopoe />}
      </Scene>
    </div>
  );
}

/** So many steps, of which the first `done` are behind. */
export function stepsInOrder(done: number, total: number): Steps {
  return {
    total,
    at: Math.min(done + 1, total),
    passed: Array.from({ length: done }, (_, step) => step + 1),
  };
}

function Stones({ total, at, passed }: Steps): JSX.Element {
  return (
    <div class="stones">
      {Array.from({ length: total }, (_, step) => (
        <span key={step} class="stone" data-passed={passed.includes(step + 1)}>
          {step + 1 === at && <Hoopoe />}
        </span>
      ))}
      <span class="star" data-won="true">
        <Icon name="star" />
      </span>
    </div>
  );
}
