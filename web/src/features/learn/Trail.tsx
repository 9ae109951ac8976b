import "./trail.css";
import "./stop.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/i18n";
import { LANDS, type Land } from "@/progress/lands";
import { StarCount, Stars } from "@/progress/Stars";
import { type Standing, type Station, starsOf } from "@/progress/standing";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Landscape } from "@/scenery/Scene";
import { THINGS, thing } from "@/scenery/things";
import { Portrait } from "@/setup/Portrait";
import { Icon } from "@/ui";
import { Pressable } from "@/ui/Button";
import { StopPicture } from "./StopPicture";
import { stopKind, stopName, wayTo } from "./stops";

/** Where the road runs at each stop in turn, in hundredths of the width. */
const BENDS = [50, 74, 50, 26];

/** The whole path, land by land. It opens at the next step, and any other land unfolds at a tap. */
export function Trail({ standing: { stations, next } }: { standing: Standing }): JSX.Element {
  const trail = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (next !== stations[0])
      trail.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={trail} class="trail">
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
      <summary class="scene">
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

function OneStop(props: { station: Station; index: number; isNext: boolean }): JSX.Element {
  const { station, index, isNext } = props;
  const [here = 0, there = 0] = [index, index + 1].map((at) => BENDS[at % BENDS.length]);
  // The road crosses the middle on a slant, and is upright at each bend.
  const road =
    here === 50
      ? `M50 0C${(50 + there) / 2} 32 ${there} 60 ${there} 100`
      : `M${here} 0C${here} 40 ${(here + 50) / 2} 68 50 100`;
  return (
    <li
      class="stop"
      style={{ "--at": `${here}%` }}
      data-bend={index % BENDS.length}
      data-done={station.isDone}
      aria-current={isNext ? "step" : undefined}
    >
      <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={road} />
        <path d={road} />
        <path d={road} />
      </svg>
      <Wayside land={station.land} index={index} />
      {isNext && <Hoopoe />}
      <Pressable class="stop-link" {...wayTo(station)}>
        <StopPicture stop={station} />
        <span class="stop-words">
          <span class="stop-name">
            {isNext && <span class="visually-hidden">{t("path-here")} </span>}
            <small class={station.kind === "puzzles" ? undefined : "visually-hidden"}>
              {stopKind(station)}
            </small>{" "}
            <b>{stopName(station)}</b>
          </span>{" "}
          {station.stars > 0 && <Stars count={station.stars} />}
        </span>
      </Pressable>
    </li>
  );
}

/** A sight lies inside each bend, and a tree stands between two bends. */
function Wayside({ land, index }: { land: Land; index: number }): JSX.Element {
  const { tall, small, sights } = THINGS[land];
  const sight = index % 2 === 1 && sights[Math.floor(index / 2) % sights.length];
  // As backgrounds, the pictures of a folded land are not fetched.
  const picture = (role: string, name: string): JSX.Element => (
    <span class={`wayside wayside-${role}`} style={{ backgroundImage: `url(${thing(name)})` }} />
  );
  return (
    <>
      {sight ? picture("sight", sight) : picture("tall", tall)}
      {!sight && picture("small", small)}
    </>
  );
}
