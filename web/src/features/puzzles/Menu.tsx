import type { JSX } from "preact";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { Board } from "@/board/Board";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { date } from "@/i18n/format";
import { MistakesRow } from "@/progress/MistakesRow";
import { today, useAll } from "@/progress/progress";
import { dailyStreak, pointsText, puzzleSize, useRating } from "@/progress/puzzles";
import { ErrorNote, Icon, Page, Segmented } from "@/ui";
import { NextCard } from "@/ui/NextCard";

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
      <Daily />
      <div class="rows">
        <MistakesRow />
      </div>
      <Segmented
        label={t("puzzles-size")}
        value={puzzleSize.value}
        options={([0, 6, 8] as const).map((size) => ({
          value: size,
          label: t("puzzles-size.option", { size }),
        }))}
        onChange={(size) => {
          puzzleSize.value = size;
        }}
      />
      <Themes />
    </Page>
  );
}

function Daily(): JSX.Element {
  const day = today();
  const { reply } = useCall("learn", { kind: "puzzle", choice: { by: "day", day } });
  const days = useAll("daily") ?? new Map();
  const streak = dailyStreak(days);
  return (
    <a class="card daily" href={href("puzzles", "daily")}>
      <span class="daily-board" aria-hidden="true">
        {reply && <Board diagram position={reply.view.position} />}
      </span>
      <span class="row-words">
        {t("puzzles-daily")}
        <small>{date(Date.now(), { weekday: "long", day: "numeric", month: "long" })}</small>
        {streak > 1 && <small>{t("puzzles-streak", { days: streak })}</small>}
        {days.has(String(day)) && (
          <span class="chip">
            <Icon name="check" /> {t("puzzles-daily-solved")}
          </span>
        )}
      </span>
      <Icon name="forward" />
    </a>
  );
}

function Themes(): JSX.Element {
  const { reply, error, retry } = useCall("learn", { kind: "themes" });
  const size = puzzleSize.value;
  const themes = (reply?.themes ?? [])
    .map(({ theme, six, eight }) => ({ theme, count: (size === 8 ? 0 : six) + (size === 6 ? 0 : eight) }))
    .filter(({ count }) => count > 0);
  return (
    <section aria-labelledby="puzzle-themes">
      <h2 id="puzzle-themes" class="control-label">
        {t("puzzles-themes")}
      </h2>
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      <div class="puzzle-themes">
        {themes.map(({ theme, count }) => (
          <a key={theme} class="card" href={`${href("puzzles", "next")}?theme=${theme}`}>
            <b>{themeName(theme)}</b>
            <small class="muted">{t("puzzles-count", { count })}</small>
          </a>
        ))}
      </div>
    </section>
  );
}
