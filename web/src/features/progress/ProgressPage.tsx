import "./progress.css";
import type { ComponentChildren, JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { COURSES, LESSONS } from "@/lessons/catalog";
import { MistakesRow } from "@/progress/MistakesRow";
import type { KeptMistake } from "@/progress/mistakes";
import { useAll } from "@/progress/progress";
import { dailyStreak, type PuzzleRecord, pointsText, useRating } from "@/progress/puzzles";
import { ifStored } from "@/storage/claim";
import { Button, Page, Progress, Spinner } from "@/ui";
import { RatingGraph } from "./RatingGraph";
import { Weaknesses } from "./Weaknesses";

export default function ProgressPage(): JSX.Element {
  const [lessons, days] = [useAll("lesson"), useAll("daily")];
  const [puzzles, mistakes] = [useAll<PuzzleRecord>("puzzle"), useAll<KeptMistake>("mistake")];
  const rating = useRating();
  if (!lessons || !days || !puzzles || !mistakes || rating === undefined) return <Spinner />;
  const tried = [...puzzles.values()].sort((a, b) => a.updatedAt - b.updatedAt);
  const history = tried.map(({ points }) => points);
  // A restore may have brought a rating that the last puzzle did not lead to.
  if (rating && rating.points !== history.at(-1)) history.push(rating.points);
  const figures = {
    rating: rating ? pointsText(rating.points) : "–",
    solved: number(tried.filter(({ solved }) => solved).length),
    streak: number(dailyStreak(days)),
  };
  return (
    <Page title={t("nav-progress")}>
      <Section name="lessons" link={href("learn")}>
        {COURSES.map((course) => {
          const all = LESSONS.filter((entry) => entry.course === course);
          const count = { done: all.filter(({ id }) => lessons.has(id)).length, total: all.length };
          return (
            <div key={course} class="measure" data-course={course}>
              <span>{t(`learn-course-${course}`)}</span>
              <span class="muted">{t("learn-count", count)}</span>
              <Progress value={count.done} max={count.total} label={t(`learn-course-${course}`)} />
            </div>
          );
        })}
      </Section>
      <Section name="puzzles" link={href("puzzles")}>
        <dl class="figures">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name} data-figure={name}>
              <dt>{t(`progress-${name}`)}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <RatingGraph history={history} />
      </Section>
      <Section name="mistakes" link={href("games")}>
        <Weaknesses mistakes={[...mistakes.values()]} />
      </Section>
      <div class="rows">
        <MistakesRow />
      </div>
      <p class="small muted">{ifStored(t("progress-kept"))}</p>
    </Page>
  );
}

function Section({
  name,
  link,
  children,
}: {
  name: string;
  link: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card stack progress-section" aria-labelledby={`progress-${name}`}>
      <div class="progress-head">
        <h2 id={`progress-${name}`}>{t(`progress-${name}`)}</h2>
        <Button kind="quiet" small href={link}>
          {t(`progress-${name}.open`)}
        </Button>
      </div>
      {children}
    </section>
  );
}
