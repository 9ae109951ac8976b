import "./companion.css";
import type { JSX } from "preact";
import { Backdrop, type Steps } from "@/exercise/Backdrop";
import { t } from "@/i18n";
import { ROUTE, type Stop } from "@/progress/route";
import { StopPicture } from "./StopPicture";
import { stopKind, stopName } from "./stops";

/** A lesson's land, and at its end what lies further along. What is not on the path has the garden's looks, and no signpost. */
export function Companion({ stop, ...steps }: Steps & { stop?: Stop }): JSX.Element {
  const following = stop ? ROUTE.indexOf(stop) + 1 : 0;
  return (
    <Backdrop land={stop?.land ?? "garden"} steps={steps}>
      {stop && steps.at === steps.total && <Signpost ahead={ROUTE.slice(following, following + 3)} />}
    </Backdrop>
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
