import "./companion.css";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { animalFrom, ROUTE, type Stop } from "@/progress/route";
import { Portrait } from "@/setup/Portrait";
import { Icon } from "@/ui";
import { Landscape } from "./Landscape";
import { StopPicture } from "./StopPicture";
import { stopKind, stopName } from "./stops";

interface CompanionProps {
  /** Where on the path this is. What is not on it has the garden's looks, and no signpost. */
  stop?: Stop;
  /** Steps are counted from 1. */
  total: number;
  at: number;
  passed: number[];
}

/** The path's next animal crosses a lesson on stepping stones. It takes only room that the words leave. */
export function Companion({ stop, total, at, passed }: CompanionProps): JSX.Element {
  const index = stop ? ROUTE.indexOf(stop) : 0;
  const land = stop?.land ?? "garden";
  return (
    <div class="companion" aria-hidden="true">
      <div class="companion-scene" data-land={land}>
        <Landscape land={land} />
        {stop && <Signpost ahead={ROUTE.slice(index + 1, index + 4)} />}
        <div class="stones">
          {Array.from({ length: total }, (_, step) => (
            <span key={step} class="stone" data-passed={passed.includes(step + 1)}>
              {step + 1 === at && <Portrait level={animalFrom(index)} />}
            </span>
          ))}
          <span class="star" data-won="true">
            <Icon name="star" />
          </span>
        </div>
      </div>
    </div>
  );
}

function Signpost({ ahead }: { ahead: Stop[] }): JSX.Element {
  return (
    <div class="signpost">
      <div>
        <p class="control-label">{t("path-ahead")}</p>
        {ahead.map((stop, index) => (
          <div key={index} class="signpost-stop">
            <StopPicture stop={stop} />
            <span class="row-words">
              {stopName(stop)}
              <small>{stopKind(stop)}</small>
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}
