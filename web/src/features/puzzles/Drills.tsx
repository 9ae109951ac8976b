import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { readCounting, useBestRun } from "@/progress/drills";
import { progress, useAll } from "@/progress/progress";
import { useStored } from "@/storage/useStored";
import counting from "./art/counting.svg?url";
import ending from "./art/ending.svg?url";
import middle from "./art/middle.svg?url";
import run from "./art/run.svg?url";
import { seriesLink } from "./series";

/** A picture for each drill, with the player's best in it. */
export function Drills(): JSX.Element {
  const drills = [
    { name: "run", art: run, link: href("puzzles", "run"), count: useBestRun()?.best },
    {
      name: "counting",
      art: counting,
      link: href("puzzles", "counting"),
      count: useStored(progress, readCounting, []).value?.best,
    },
    { name: "ending", art: ending, link: href("puzzles", "ending"), count: useAll("ending")?.size },
    { name: "middle", art: middle, link: seriesLink("next", { theme: null, only: "middle-games" }) },
  ];
  return (
    <section class="drills" aria-label={t("drills-title")}>
      {drills.map(({ name, art, link, count }) => (
        <a key={name} class="puzzle-tile" data-drill={name} href={link}>
          <img src={art} alt="" width="96" height="96" />
          <b>{t(`drill-${name}`)}</b>
          <small class="drill-about">{t(`drill-${name}.about`)}</small>
          {count ? <span class="chip">{t(`drill-${name}.best`, { count })}</span> : null}
        </a>
      ))}
    </section>
  );
}
