import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { COURSES, type Entry, LESSONS } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { useAll } from "@/progress/progress";
import { Page, Progress, Row, Spinner } from "@/ui";
import { NextCard } from "@/ui/NextCard";
import { LessonRow } from "./LessonRow";
import { OwnLessons } from "./OwnLessons";

export function Courses({ own }: { own: Entry[] }): JSX.Element {
  const done = useAll("lesson");
  if (!done) return <Spinner />;
  return (
    <Page title={t("nav-learn")}>
      <UpNext done={done} />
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
                  <LessonRow entry={entry} place={index + 1} isDone={done.has(entry.id)} />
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
      <OwnLessons own={own} done={done} />
    </Page>
  );
}

/** The lesson after the furthest one done, so that a player who skipped the rules is not sent back to them. */
function UpNext({ done }: { done: Map<string, unknown> }): JSX.Element {
  const furthest = LESSONS.map(({ id }) => done.has(id)).lastIndexOf(true);
  const next = LESSONS[furthest + 1] ?? LESSONS.find(({ id }) => !done.has(id));
  if (!next) {
    return (
      <NextCard above={t("learn-all-done")} link={href("puzzles")} action={t("nav-puzzles")}>
        {t("learn-all-done.advice")}
      </NextCard>
    );
  }
  const [above, action] =
    furthest < 0 ? ["learn-start-here", "learn-start"] : ["learn-up-next", "learn-continue"];
  return (
    <NextCard above={t(above)} link={href("learn", next.id)} action={t(action)}>
      {worded(next.lesson.title)}
    </NextCard>
  );
}
