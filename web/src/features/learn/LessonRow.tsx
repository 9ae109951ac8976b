import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import type { Entry } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import type { Place } from "@/progress/lessons";
import { Icon } from "@/ui";

/** The lessons that are done, and how far the learner is in each. */
export interface Standing {
  done: Map<string, unknown>;
  places: Map<string, Place>;
}

export function LessonRow(props: { entry: Entry; order: number; standing: Standing }): JSX.Element {
  const { entry, order, standing } = props;
  const isDone = standing.done.has(entry.id);
  const [at, total] = [standing.places.get(entry.id)?.at ?? 1, entry.lesson.step.length];
  return (
    <a class="row lesson-row" href={href("learn", entry.id)} data-done={isDone}>
      <span class="lesson-badge" aria-hidden="true">
        {isDone ? <Icon name="check" /> : number(order)}
      </span>
      <span class="row-words">{worded(entry.lesson.title)}</span>
      <small class="muted">
        {isDone
          ? t("learn-done")
          : at > 1
            ? t("learn-step", { at, total })
            : t("learn-steps", { count: total })}
      </small>
    </a>
  );
}
