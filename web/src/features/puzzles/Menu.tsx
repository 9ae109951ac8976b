import "./menu.css";
import type { JSX } from "preact";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { themeName } from "@/coaching/wording";
import { Vignette } from "@/exercise/Vignette";
import { t } from "@/i18n";
import { MistakesRow } from "@/progress/MistakesRow";
import { pointsText, puzzleSize, useRating } from "@/progress/puzzles";
import { TeachRows } from "@/slides/TeachRows";
import { ErrorNote, Page, Segmented } from "@/ui";
import { NextCard } from "@/ui/NextCard";
import { Dailies } from "./Dailies";
import { Drills } from "./Drills";
import { seriesLink } from "./series";

export function Menu(): JSX.Element {
  const rating = useRating();
  return (
    <Page title={t("nav-puzzles")}>
      <NextCard
        above={t(rating ? "puzzles-rating" : "puzzles-unrated")}
        link={href("puzzles", "next")}
        action={t(rating ? "puzzles-next" : "puzzles-start")}
      >
        {rating ? <span class="puzzle-points">{pointsText(rating.points)}</span> : t("puzzles-unrated.about")}
      </NextCard>
      <Drills />
      <Dailies rating={rating} />
      <div class="rows">
        <MistakesRow />
      </div>
      <Themes />
      <div class="rows">
        <TeachRows />
      </div>
    </Page>
  );
}

function Themes(): JSX.Element {
  const { reply, error, retry } = useCall("learn", { kind: "themes" });
  const size = puzzleSize.value;
  const themes = (reply?.themes ?? [])
    .map(({ theme, six, eight }) => ({ theme, count: (size === 8 ? 0 : six) + (size === 6 ? 0 : eight) }))
    .filter(({ count }) => count > 0);
  return (
    <section class="puzzle-shelf" aria-labelledby="puzzle-themes">
      <div class="puzzle-shelf-head">
        <h2 id="puzzle-themes">{t("puzzles-themes")}</h2>
        <Segmented
          hideLabel
          label={t("puzzles-size")}
          value={size}
          options={([0, 6, 8] as const).map((value) => ({
            value,
            label: t("puzzles-size.option", { size: value }),
          }))}
          onChange={(value) => {
            puzzleSize.value = value;
          }}
        />
      </div>
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      <div class="puzzle-themes">
        {themes.map(({ theme, count }) => (
          <a key={theme} class="card puzzle-tile" href={seriesLink("next", { theme })}>
            <Vignette theme={theme} />
            <b>{themeName(theme)}</b>
            <small>{t("puzzles-count", { count })}</small>
          </a>
        ))}
      </div>
    </section>
  );
}
