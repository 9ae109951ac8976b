import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import type { Entry } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { Icon } from "@/ui";

export function LessonRow(props: { entry: Entry; place: number; isDone: boolean }): JSX.Element {
  const { entry, place, isDone } = props;
  return (
    <a class="row lesson-row" href={href("learn", entry.id)} data-done={isDone}>
      <span class="lesson-badge" aria-hidden="true">
        {isDone ? <Icon name="check" /> : number(place)}
      </span>
      <span class="row-words">{worded(entry.lesson.title)}</span>
      <small class="muted">
        {isDone ? t("learn-done") : t("learn-steps", { count: entry.lesson.step.length })}
      </small>
    </a>
  );
}
