import type { JSX } from "preact";
import type { ReasonTheme } from "@/api/types";
import { href } from "@/app/router";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { lessonOn } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import type { Mistake } from "@/progress/mistakes";
import { Button, Progress } from "@/ui";

const MOST_THEMES = 5;

/** The commonest kinds of mistake in reviewed games, and the lesson on the first of them. */
export function Weaknesses({ mistakes }: { mistakes: Mistake[] }): JSX.Element {
  const counts = new Map<ReasonTheme, number>();
  for (const { theme } of mistakes) {
    if (theme !== "general") counts.set(theme, (counts.get(theme) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_THEMES);
  if (!ranked[0]) return <p class="small muted">{t("progress-no-mistakes")}</p>;
  const [commonest, most] = ranked[0];
  const cure = lessonOn(commonest);
  return (
    <>
      <p>
        {t("progress-commonest")} <b>{themeName(commonest)}</b>
      </p>
      {cure && (
        <Button kind="primary" icon="learn" href={href("learn", cure.id)}>
          {t("progress-lesson", { title: worded(cure.lesson.title) })}
        </Button>
      )}
      {ranked.map(([theme, count]) => (
        <div key={theme} class="measure">
          <span>{themeName(theme)}</span>
          <span class="muted">{number(count)}</span>
          <Progress value={count} max={most} label={themeName(theme)} />
        </div>
      ))}
    </>
  );
}
