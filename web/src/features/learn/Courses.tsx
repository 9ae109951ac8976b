import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { COURSES, type Entry, LESSONS } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import type { Place } from "@/progress/lessons";
import { useAll } from "@/progress/progress";
import { Page, Progress, Row, Spinner } from "@/ui";
import { NextCard } from "@/ui/NextCard";
import { LessonRow, type Standing } from "./LessonRow";
import { OwnLessons } from "./OwnLessons";

export function Courses({ own }: { own: Entry[] }): JSX.Element {
  const [done, places] = [useAll("lesson"), useAll<Place>("place")];
  if (!done || !places) return <Spinner />;
  const standing = { done, places };
  return (
    <Page title={t("nav-learn")}>
      <UpNext {...standing} />
      {COURSES.map((course) => {
        const lessons = LESSONS.filter((entry) => entry.course === course);
        const count = { done: lessons.filter(({ id }) => done.has(id)).length, total: lessons.length };
        return (
          <section key={course} class="course" aria-labelledby={`course-${course}`}>
            <div class="course-head">
              <h2 id={`course-${course}`}>{t(`learn-course-${course}`)}</h2>
              <span class="small muted">{t("learn-count", count)}</span>
            </div>
            <p class="small muted">{t(`learn-course-${course}.about`)}</p>
            <Progress value={count.done} max={count.total} label={t(`learn-course-${course}`)} />
            <ol class="rows">
              {lessons.map((entry, index) => (
                <li key={entry.id}>
                  <LessonRow entry={entry} order={index + 1} standing={standing} />
                </li>
              ))}
            </ol>
          </section>
        );
      })}
      <div class="rows">
        <Row icon="rules" href={href("rules")} title={t("nav-rules")} text={t("nav-rules.about")} />
        <Row
          icon="progress"
          href={href("progress")}
          title={t("nav-progress")}
          text={t("nav-progress.about")}
        />
      </div>
      <OwnLessons own={own} standing={standing} />
    </Page>
  );
}

/**
 * The lesson that was last open, if it was left midway. Otherwise the one after the furthest done, so that
 * a player who skipped the rules is not sent back to them.
 */
function UpNext({ done, places }: Standing): JSX.Element {
  const [lastId, last] = [...places].sort(([, a], [, b]) => b.updatedAt - a.updatedAt)[0] ?? [];
  const left = LESSONS.find(({ id }) => id === lastId && !done.has(id) && last?.at !== 1);
  const furthest = LESSONS.map(({ id }) => done.has(id)).lastIndexOf(true);
  const next = left ?? LESSONS[furthest + 1] ?? LESSONS.find(({ id }) => !done.has(id));
  if (!next) {
    return (
      <NextCard above={t("learn-all-done")} link={href("puzzles")} action={t("nav-puzzles")}>
        {t("learn-all-done.advice")}
      </NextCard>
    );
  }
  const [above, action] = left
    ? ["learn-resume", "learn-continue"]
    : furthest < 0
      ? ["learn-start-here", "learn-start"]
      : ["learn-up-next", "learn-continue"];
  return (
    <NextCard above={t(above)} link={href("learn", next.id)} action={t(action)}>
      {worded(next.lesson.title)}
    </NextCard>
  );
}
