import "./trail.css";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { LANDS, type Land } from "@/progress/lands";
import { StarCount, Stars } from "@/progress/Stars";
import { type Standing, type Station, starsOf } from "@/progress/standing";
import { Portrait } from "@/setup/Portrait";
import { Icon } from "@/ui";
import { Pressable } from "@/ui/Button";
import { Landscape, sceneryOf } from "./Landscape";
import { StopPicture } from "./StopPicture";
import { stopKind, stopName, wayTo } from "./stops";

/** Where the road runs at each stop in turn, in hundredths of the width. */
const BENDS = [20, 38, 62, 80, 62, 38];

/** The whole path, land by land. The land of the next step is unfolded, and any other unfolds at a tap. */
export function Trail({ standing: { stations, next } }: { standing: Standing }): JSX.Element {
  return (
    <div class="trail">
      {LANDS.map((land) => (
        <OneLand key={land} land={land} stations={stations.filter((one) => one.land === land)} next={next} />
      ))}
    </div>
  );
}

function OneLand({ land, stations, next }: { land: Land; stations: Station[]; next?: Station }): JSX.Element {
  const count = starsOf(stations);
  return (
    <details class="land" data-land={land} open={next?.land === land}>
      <summary>
        <Landscape land={land} />
        <span class="land-name">
          <h2>{t(`path-land-${land}`)}</h2>
          <span class="small">{t(`path-land-${land}.about`)}</span>
        </span>
        {count.stars > 0 && <StarCount {...count} />}
        <Icon name="down" />
        <span class="land-animals">
          {stations.map((one) => one.kind === "opponent" && <Portrait key={one.level} level={one.level} />)}
        </span>
      </summary>
      <ol>
        {stations.map((station, index) => (
          <OneStop key={index} station={station} index={index} isNext={station === next} />
        ))}
      </ol>
    </details>
  );
}

function OneStop({
  station,
  index,
  isNext,
}: {
  station: Station;
  index: number;
  isNext: boolean;
}): JSX.Element {
  const [here = 0, there = 0] = [index, index + 1].map((at) => BENDS[at % BENDS.length]);
  const road = `M${here} 0C${here} 62 ${there} 38 ${there} 100`;
  const inset = Math.min(here, 100 - here);
  return (
    <li
      class="stop"
      style={{ "--inset": `${inset}%` }}
      data-side={here < 50 ? "start" : "end"}
      data-done={station.isDone}
      aria-current={isNext ? "step" : undefined}
    >
      <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={road} />
        <path d={road} />
      </svg>
      {inset > 30 && (
        <img class="scenery" src={sceneryOf(station.land, Math.floor((2 * index) / 3))} alt="" />
      )}
      <Pressable class="stop-link" {...wayTo(station)}>
        <StopPicture stop={station} />
        <span class="stop-words">
          <small>{isNext ? t("path-here") : stopKind(station)}</small> <b>{stopName(station)}</b>{" "}
          <Stars count={station.stars} />
        </span>
      </Pressable>
    </li>
  );
}
